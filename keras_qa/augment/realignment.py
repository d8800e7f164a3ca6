"""Locates an answer in a paraphrase of its sentence."""

import collections
import heapq
import itertools
import re

_WORD = re.compile(r"\d+(?:[.,]\d+)+|\w+|[^\w\s]")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*|\b(?:hundred|thousand|\w+illion)")
_CANDIDATE_COUNT = 5
_MIN_SPAN_SIMILARITY = 0.5
_MIN_WORD_SIMILARITY = 0.85
# Words that a translation may add or drop at an answer's boundary.
_FUNCTION_WORDS = {"a", "an", "the", "of", "in", "on", "at", "to", "by", "for", "and", "s"}


def compute_dice_similarity(a: str, b: str) -> float:
    """Returns the Dice coefficient of two texts' character bigrams, in [0, 1].

    >>> round(compute_dice_similarity("night", "Nacht"), 2)
    0.5
    """
    bigrams = [_count_bigrams(a), _count_bigrams(b)]
    return 2 * (bigrams[0] & bigrams[1]).total() / (bigrams[0].total() + bigrams[1].total())


def realign_answer(answer: str, paraphrase: str) -> tuple[int, int] | None:
    """Returns the start and exclusive end of the span most similar to `answer`, or `None`.

    The candidate starts and ends are the words most similar to the answer's first and last words.
    Ties in similarity go to the shortest span, and then to the earliest. Similarity alone accepts
    spans that are truncated, too long or changed in meaning, so the span must also preserve the
    answer's numbers, its boundary words and most of its other words.

    >>> realign_answer("the town's library", "She founded the town library in 1901.")
    (12, 28)
    """
    words, answer_words = list(_WORD.finditer(paraphrase)), _WORD.findall(answer)
    if not answer_words:
        return None
    start_words, end_words = (
        heapq.nlargest(
            _CANDIDATE_COUNT, words, key=lambda word: compute_dice_similarity(word[0], target)
        )
        for target in (answer_words[0], answer_words[-1])
    )
    start_words = [
        word for word in start_words if word[0][0].isalnum() or not answer_words[0][0].isalnum()
    ]
    end_words = [
        word
        for word in end_words
        if _is_content_word(word[0]) or not _is_content_word(answer_words[-1])
    ]
    spans = [(a.start(), b.end()) for a in start_words for b in end_words if a.start() <= b.start()]
    scores = {span: compute_dice_similarity(paraphrase[slice(*span)], answer) for span in spans}
    best = min(spans, key=lambda span: (-scores[span], span[1] - span[0], span), default=None)
    if best is None or scores[best] <= _MIN_SPAN_SIMILARITY:
        return None
    found = paraphrase[slice(*best)]
    is_faithful = _find_numbers(found) == _find_numbers(answer) and _keeps_words(found, answer)
    return best if is_faithful and _keeps_boundaries(found, answer) else None


def _keeps_words(found: str, answer: str) -> bool:
    """Returns whether no word is lost and at most one is new. A compound counts as one word."""
    actual, expected = (_find_content_words(text.replace("-", "")) for text in (found, answer))
    new = [a for a in actual if not any(_is_same_word(a, b) for b in expected)]
    return len(expected) <= len(actual) <= len(expected) + 1 and len(new) <= 1


def _keeps_boundaries(found: str, answer: str) -> bool:
    actual, expected = _find_content_words(found), _find_content_words(answer)
    if not actual or not expected:
        return found.lower() == answer.lower()
    if _is_same_word(actual[0], expected[0]) and _is_same_word(actual[-1], expected[-1]):
        return True
    return len(actual) == len(expected) and all(
        any(_is_same_word(a, b) for a in actual) for b in expected
    )


def _find_content_words(text: str) -> list[str]:
    words = re.findall(r"\w+", re.sub(r"(?<=\d),(?=\d)", "", text.lower()))
    return list(filter(_is_content_word, words))


def _is_content_word(word: str) -> bool:
    return word[0].isalnum() and word.lower() not in _FUNCTION_WORDS


def _is_same_word(a: str, b: str) -> bool:
    is_plural = a.isalpha() and a.removesuffix("s") == b.removesuffix("s")
    return is_plural or compute_dice_similarity(a, b) >= _MIN_WORD_SIMILARITY


def _count_bigrams(text: str) -> collections.Counter[tuple[str, str]]:
    padded = f" {text.lower()} "
    return collections.Counter(itertools.pairwise(padded))


def _find_numbers(text: str) -> list[str]:
    """Drops thousands separators, and sorts because date formats differ in order."""
    return sorted(re.sub(r",(?=\d{3}\b)", "", number) for number in _NUMBER.findall(text.lower()))
