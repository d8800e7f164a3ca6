"""Selecting the sentence that asks, from a question that exceeds the token limit."""

from typing import Any

from keras_qa.runtime.text_rules.arrays import Array, NumpyOps, Strings
from keras_qa.runtime.text_rules.tokens import Tokens

_INTERROGATIVES = "Who|Whom|Whose|What|Which|When|Where|Why|How"
_AUXILIARIES = "is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|must|may"
_PREPOSITIONS = "In|On|At|To|For|From|By|Of|With|During|After|Before|Since|Under|About"

# These patterns match the end of the text before a token.
_TERMINATOR = r"""[.!?…]["'”’)\]]*\Z"""
_FULL_WIDTH_TERMINATOR = r"[。！？؟]\Z"
_ABBREVIATION = r"(?i)(?:^|[ .(\n])(?:[a-z]|mrs?|ms|dr|prof|st|mt|ft|jr|sr|gen|rev|no|vs|ca)\.\Z"
_CAPITALIZED_WORD = r"[A-Z][a-z]*\Z"
_CONTINUED_CLAUSE = r"\b(?:do|did|can|should|must|may|am|if|and|but|that|when|where|War)\Z"
# These match the start of the text from a token on.
_LOWERCASE_OR_DIGIT = r"^[a-z0-9]"
_CAPITALIZED_INTERROGATIVE = rf"^(?:{_INTERROGATIVES}|(?:{_PREPOSITIONS}) (?:wh|how)\w*)\b"
_SENTENCE_OPENER = (
    r"^(?:(?:Hi|Hello|Hey|Thanks?|Please|Sorry|Good|Dear|We|My|Our|Its?|He|His|She|Her|They|Their"
    r"|This|These|There|The|An|As|If|Although|Because|Despite|However|While|Some|Many|Most|Each"
    rf"|{_PREPOSITIONS})\b|[IA] [a-z]|I['’]|i am )"
)
_INTERROGATIVE = rf"(?i)^(?:{_INTERROGATIVES})\b"
_CONTEXT_LENGTH = 16

_STARTS_WITH_INTERROGATIVE = rf"(?i)^\W*(?:(?:{_PREPOSITIONS}) )?(?:{_INTERROGATIVES})\b"
# The evidence that a sentence is the question, with its weight.
_SENTENCE_SCORES = {
    r"""[?？؟]["'”’)\]!]*\Z""": 6,
    r"""[.!。！]["'”’)\]]*\Z""": -2,
    _STARTS_WITH_INTERROGATIVE: 3,
    rf"(?i)\b(?:{_INTERROGATIVES})\b": 2,
    rf"(?i)^(?:{_AUXILIARIES}|name|list|give|find|identify)\b": 1,
    # Inside a sentence, these ask more often than the relative pronouns do.
    r" (?:what|how (?:many|much|long))\b| wh(?:ich|om?|en|ere)(?: \w+)?\W*\Z": 2,
    r"^Whe(?:n|re) (?:[A-Z]|(?:the|an?|it|he|she|we|they) )": -3,
    # Small talk addresses the reader, is about the writer, or is very short.
    r"(?i)\b(?:you|your|anyone|anybody|someone|help|ideas?|thanks|hello|hi)\b": -4,
    r"(?i)^how (?:are you|are things|is it going)": -6,
    r"\b(?:[Ii]|[Mm]y|me|[Ww]e|[Oo]ur)\b": -2,
    r"^[!-~]*(?: [!-~]+){0,2}\Z": -3,
}
# An interrogative that fewer tokens follow, as in "... in which year?", does not start a question.
_MIN_QUESTION_LENGTH = 4


def select_questions(
    xp: NumpyOps, tokens: Tokens, question_count: Any, max_length: int
) -> tuple[Array, Array]:
    """See `BaseTokenizer.select_questions`."""
    starts = tokens.row_splits[:question_count]
    lengths = tokens.row_splits[1 : question_count + 1] - starts
    is_too_long = lengths > max_length

    def shorten_questions() -> tuple[Array, Array]:
        rows = xp.nonzero(is_too_long)
        first = xp.take(starts, rows)
        first, end = _select_sentences(
            xp, tokens, first, first + xp.take(lengths, rows), max_length
        )
        return (
            xp.where(is_too_long, xp.scatter(rows, first, question_count), starts),
            xp.where(is_too_long, xp.scatter(rows, end - first, question_count), lengths),
        )

    return xp.call_if_any(is_too_long, shorten_questions, (starts, lengths))


def _select_sentences(
    xp: NumpyOps, tokens: Tokens, first: Array, end: Array, max_length: int
) -> tuple[Array, Array]:
    """Returns the best token range of at most `max_length` tokens within each `first:end`."""
    words, rows = xp.expand_ranges(first, end)
    is_word = xp.nonzero(xp.take(tokens.follows_word, words))
    words, rows = xp.take(words, is_word), xp.take(rows, is_word)
    is_first, row_ends = words == xp.take(first, rows), xp.take(end, rows)

    offsets, starts = xp.take(tokens.text_offsets, words), xp.take(tokens.starts, words)
    previous_ends = xp.where(is_first, 0, xp.take(tokens.ends, xp.maximum(words - 1, 0)))
    before = xp.slice_strings(
        tokens.code_points,
        offsets + xp.maximum(previous_ends - _CONTEXT_LENGTH, 0),
        offsets + previous_ends,
    )
    after = xp.slice_strings(
        tokens.code_points,
        offsets + starts,
        offsets + xp.minimum(starts + _CONTEXT_LENGTH, xp.take(tokens.ends, row_ends - 1)),
    )
    follows_line_break = xp.take(tokens.features["follows_line_break"], words) > 0
    is_certain, is_likely = _find_boundaries(
        xp, before, after, starts > previous_ends, follows_line_break
    )

    def split_sentences(is_boundary: Array) -> tuple[Array, Array, Array, Strings]:
        boundaries = xp.nonzero(is_boundary)
        sentence_starts = xp.take(words, boundaries)
        limits = xp.take(row_ends, boundaries)
        sentence_ends = xp.minimum(xp.take_next(sentence_starts, xp.size(tokens.starts)), limits)
        origins = xp.take(offsets, boundaries)
        texts = xp.slice_strings(
            tokens.code_points,
            origins + xp.take(tokens.starts, sentence_starts),
            origins + xp.take(tokens.ends, sentence_ends - 1),
        )
        return sentence_starts, sentence_ends, xp.take(rows, boundaries), texts

    # A sentence that fits and ends in a question mark is not split any further.
    is_boundary = is_first | is_certain
    sentence_starts, sentence_ends, _, texts = split_sentences(is_boundary)
    is_complete = xp.search(texts, r"\?\Z") & (sentence_ends - sentence_starts <= max_length)
    is_complete = xp.take(is_complete, xp.cumsum(xp.to_int(is_boundary)) - 1)
    sentence_starts, sentence_ends, sentence_rows, texts = split_sentences(
        is_boundary | is_likely & ~is_complete
    )

    scores = sum(xp.to_int(xp.search(texts, p)) * weight for p, weight in _SENTENCE_SCORES.items())
    # The question is more often the first or the last sentence than one in between.
    scores += xp.to_int(
        (sentence_starts == xp.take(first, sentence_rows))
        | (sentence_ends == xp.take(end, sentence_rows))
    )
    lowest = 0 * first - sum(map(abs, _SENTENCE_SCORES.values()))
    is_best = scores == xp.take(xp.segment_max(scores, sentence_rows, lowest), sentence_rows)
    # Of equal sentences the last one wins.
    best = xp.segment_max(xp.arange(xp.size(scores)) * xp.to_int(is_best), sentence_rows, 0 * first)
    first, end = xp.take(sentence_starts, best), xp.take(sentence_ends, best)

    # A sentence that is too long is read from its opening interrogative, or else from its last
    # one, or else up to its end.
    is_anchor = xp.search(after, _INTERROGATIVE) & (
        words <= xp.take(end, rows) - _MIN_QUESTION_LENGTH
    )
    anchors = xp.segment_max(words * xp.to_int(is_anchor), rows, first)
    is_interrogative = xp.take(xp.search(texts, _STARTS_WITH_INTERROGATIVE), best)
    keeps_start = (end - first <= max_length) | is_interrogative
    first = xp.where(keeps_start, first, xp.where(anchors > first, anchors, end - max_length))
    return first, xp.minimum(end, first + max_length)


def _find_boundaries(
    xp: NumpyOps, before: Strings, after: Strings, follows_space: Array, follows_line_break: Array
) -> tuple[Array, Array]:
    """Returns which words certainly start a sentence, and which probably do."""
    follows_terminator = xp.search(before, _TERMINATOR) & ~xp.search(before, _ABBREVIATION)
    is_capitalized = ~xp.search(after, _LOWERCASE_OR_DIGIT)
    starts_question = xp.search(after, _CAPITALIZED_INTERROGATIVE)
    is_certain = follows_space & (
        follows_terminator & is_capitalized
        | starts_question & ~xp.search(before, _CAPITALIZED_WORD)
    )
    is_likely = follows_space & (
        follows_terminator
        | starts_question
        | follows_line_break & is_capitalized
        | xp.search(after, _SENTENCE_OPENER) & ~xp.search(before, _CONTINUED_CLAUSE)
    )
    return is_certain | xp.search(before, _FULL_WIDTH_TERMINATOR), is_likely
