"""From code points to tokens with exact offsets. An engine adds the vocabulary lookups."""

import abc
import functools
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np

from keras_qa.runtime.text_rules import characters as chars
from keras_qa.runtime.text_rules import questions, spans
from keras_qa.runtime.text_rules.arrays import Array, NumpyOps
from keras_qa.runtime.text_rules.characters import has_flag
from keras_qa.runtime.text_rules.tokens import Tokens

# They enclose each text, so that every character has two neighbours and no word spans two texts.
TEXT_PREFIX, TEXT_SUFFIX = " ", " " + chars.SOFT_HYPHEN
UNKNOWN_PIECE = "[UNK]"
# BERT's limit, in characters. A longer word is one unknown token.
MAX_WORD_PIECE_WORD_LENGTH = 100


class DecodedTexts(NamedTuple):
    """Texts as code points, each text between `TEXT_PREFIX` and `TEXT_SUFFIX`.

    Attributes:
        code_points: `(characters,)`.
        row_splits: Where each text's prefix starts, and the total length, `(texts + 1,)`.
        flags: The flags that the tokenizer's `classifier` gives each character.
        normalized: Each character's normalized code points, padded with 0, `(characters, 3)`.
    """

    code_points: Array
    row_splits: Array
    flags: Array
    normalized: Array


class NormalizedText(NamedTuple):
    """The characters that the vocabulary sees: no spaces, and no end-of-line hyphens.

    Attributes:
        code_points: The normalized characters.
        sources: The index in `DecodedTexts` of the character that each came from.
        flags: The flags of that character.
        follows_space: Whether white space separates it from the previous character.
        follows_line_break: Whether that white space contains a line break.
    """

    code_points: Array
    sources: Array
    flags: Array
    follows_space: Array
    follows_line_break: Array


class Pieces(NamedTuple):
    """Tokens as ranges of a `NormalizedText`.

    Attributes:
        starts: The index of each token's first character.
        ends: The index after its last character.
        is_word_initial: Whether the token is the first of its word.
        features: `token_ids`, and the features that depend on the type of tokenizer.
    """

    starts: Array
    ends: Array
    is_word_initial: Array
    features: dict[str, Array]


class BaseTokenizer(abc.ABC):
    """The rules that all tokenizers share, on the array primitives `xp`."""

    xp: ClassVar[NumpyOps]

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self.vocabulary = list(vocabulary)
        if "\n" in "".join(self.vocabulary):
            raise ValueError("A token of `vocabulary` contains a line break.")

    @property
    def vocabulary_size(self) -> int:
        """The number of token ids."""
        return len(self.vocabulary)

    @property
    @abc.abstractmethod
    def classifier(self) -> chars.Classifier:
        """The function that classifies and normalizes a character."""

    @abc.abstractmethod
    def decode_texts(self, texts: Any) -> DecodedTexts: ...

    @abc.abstractmethod
    def split_text(self, text: NormalizedText) -> Pieces: ...

    @abc.abstractmethod
    def look_up_words(self, code_points: Array, starts: Array, ends: Array) -> Array:
        """Returns the concatenated token ids of the words `code_points[starts[i]:ends[i]]`."""

    def __call__(self, texts: Any) -> Tokens:
        """Tokenizes a batch of texts."""
        xp, decoded = self.xp, self.decode_texts(texts)
        text = normalize_text(xp, decoded)
        pieces = self.split_text(text)

        starts, last = xp.take(text.sources, pieces.starts), xp.take(text.sources, pieces.ends - 1)
        # A token includes the accents that were stripped after its last letter.
        stripped_mark = chars.REMOVED | chars.MARK
        bases = xp.nonzero(decoded.flags & stripped_mark != stripped_mark)
        ends = xp.take(bases, xp.searchsorted(bases, last, "right"))
        text_index = xp.searchsorted(decoded.row_splits, starts) - 1
        text_offsets = xp.take(decoded.row_splits, text_index) + len(TEXT_PREFIX)

        previous_last = xp.take_previous(last, 0)
        follows_line_break = xp.take(text.follows_line_break, pieces.starts) & (
            previous_last >= text_offsets
        )

        # A piece may start inside a character, because Hangul syllables are decomposed.
        flags, starts_character = xp.take(decoded.flags, starts), starts > previous_last
        starts_word = pieces.is_word_initial | starts_character & has_flag(flags, chars.UNSEGMENTED)
        # Korean appends particles to a word, so an answer may end before any syllable.
        follows_word = starts_word | starts_character & has_flag(flags, chars.HANGUL)
        signs = spans.find_signs(xp, decoded.code_points, decoded.flags, starts, text_offsets)
        partners = spans.match_brackets(xp, decoded.flags, flags, starts, text_index)
        is_prefix, is_suffix = spans.find_affixes(xp, flags, signs, partners)
        return Tokens(
            features=pieces.features | {"follows_line_break": xp.to_int(follows_line_break)},
            row_splits=xp.searchsorted(starts, decoded.row_splits),
            starts=starts - text_offsets,
            ends=ends - text_offsets,
            starts_word=starts_word & ~is_suffix,
            ends_word=xp.take_next(follows_word, True) & ~is_prefix,
            follows_word=follows_word,
            sign_tokens=signs,
            partner_tokens=partners,
            flags=flags,
            code_points=decoded.code_points,
            text_offsets=text_offsets,
        )

    def select_questions(
        self, tokens: Tokens, question_count: Any, max_length: int
    ) -> tuple[Array, Array]:
        """Returns the first token and the length of what is read of each question.

        The questions are the first `question_count` texts. Of one that has more than `max_length`
        tokens, only the sentence that asks is read.
        """
        return questions.select_questions(self.xp, tokens, question_count, max_length)

    def adjust_spans(self, tokens: Tokens, first: Array, last: Array) -> tuple[Array, Array]:
        """Adds a leading number's sign to each span, and balances its brackets and quotes.

        `first` and `last` index `tokens`, and `last` is inclusive. Disjoint spans that respect
        `starts_word` and `ends_word` stay disjoint.
        """
        return spans.adjust_spans(self.xp, tokens, first, last)


class BaseWordPieceTokenizer(BaseTokenizer):
    """The rules of `keras_qa.text.WordPieceTokenizer`."""

    def __init__(self, vocabulary: Sequence[str], lowercase: bool = True) -> None:
        super().__init__(vocabulary)
        if UNKNOWN_PIECE not in self.vocabulary:
            raise ValueError(f"A WordPiece `vocabulary` must contain the token {UNKNOWN_PIECE}.")
        self.lowercase = lowercase

    @property
    def classifier(self) -> chars.Classifier:
        return chars.classify_uncased_bert if self.lowercase else chars.classify_cased_bert

    @functools.cached_property
    def _piece_lengths(self) -> np.ndarray:
        """Each piece's character count: negative for a continuation, 0 for the unknown piece."""
        lengths = [2 - len(p) if p[:2] == "##" else len(p) for p in self.vocabulary]
        lengths[self.vocabulary.index(UNKNOWN_PIECE)] = 0
        return np.array(lengths, np.int32)

    def split_text(self, text: NormalizedText) -> Pieces:
        xp = self.xp
        is_isolated = has_flag(text.flags, chars.ISOLATED)
        word_starts = xp.nonzero(
            text.follows_space | is_isolated | xp.take_previous(is_isolated, False)
        )
        word_ends = xp.take_next(word_starts, xp.size(text.code_points))
        token_ids = self.look_up_words(text.code_points, word_starts, word_ends)

        lengths = xp.take(self._piece_lengths, token_ids)
        is_word_initial = lengths >= 0
        word_lengths = xp.take(word_ends - word_starts, xp.cumsum(xp.to_int(is_word_initial)) - 1)
        lengths = xp.where(lengths == 0, word_lengths, abs(lengths))
        ends = xp.cumsum(lengths)
        starts = ends - lengths
        is_capitalized = has_flag(xp.take(text.flags, starts), chars.UPPERCASE)
        shape_ids = xp.to_int(is_capitalized) + 2 * xp.to_int(~xp.take(text.follows_space, starts))
        features = {"token_ids": token_ids, "shape_ids": shape_ids}
        return Pieces(starts, ends, is_word_initial, features)


class BaseWordTokenizer(BaseTokenizer):
    """The rules of `keras_qa.text.WordTokenizer`."""

    def __init__(
        self,
        vocabulary: Sequence[str],
        max_word_length: int = 16,
        char_vocabulary_size: int = 1024,
        split_hangul: bool = True,
    ) -> None:
        super().__init__(vocabulary)
        if not self.vocabulary or len(set(self.vocabulary)) < len(self.vocabulary):
            raise ValueError("`vocabulary` must contain at least one word, and no duplicates.")
        self.max_word_length = max_word_length
        self.char_vocabulary_size = char_vocabulary_size
        self.split_hangul = split_hangul

    @property
    def vocabulary_size(self) -> int:
        return len(self.vocabulary) + 1

    @property
    def classifier(self) -> chars.Classifier:
        return chars.classify_for_words

    def find_words(self, text: NormalizedText) -> tuple[Array, Array]:
        """Returns the start and the exclusive end of each word of `text`."""
        xp = self.xp
        # A combining mark belongs to the character before it.
        bases = xp.nonzero(text.follows_space | ~has_flag(text.flags, chars.MARK))
        is_isolated = has_flag(
            xp.take(text.flags, bases), chars.ISOLATED | chars.HANGUL * self.split_hangul
        )
        is_start = xp.take(text.follows_space, bases) | is_isolated
        starts = xp.take(bases, xp.nonzero(is_start | xp.take_previous(is_isolated, False)))
        return starts, xp.take_next(starts, xp.size(text.code_points))

    def split_text(self, text: NormalizedText) -> Pieces:
        xp = self.xp
        starts, ends = self.find_words(text)
        indices = starts[:, None] + xp.arange(self.max_word_length)
        is_inside = xp.to_int(indices < ends[:, None])
        char_ids = xp.to_int(text.code_points) % (self.char_vocabulary_size - 1) + 1
        features = {
            "token_ids": self.look_up_words(text.code_points, starts, ends),
            "char_ids": xp.take(char_ids, indices * is_inside) * is_inside,
        }
        return Pieces(starts, ends, starts >= 0, features)

    @staticmethod
    def upgrade_config(config: dict[str, Any]) -> dict[str, Any]:
        """A config without `split_hangul` belongs to a model that was trained on whole words."""
        return {"split_hangul": False} | config


def normalize_text(xp: NumpyOps, decoded: DecodedTexts) -> NormalizedText:
    """Normalizes characters, drops white space, and joins words split at the end of a line."""
    visible = xp.nonzero(~has_flag(decoded.flags, chars.SPACE))
    flags = xp.take(decoded.flags, visible)
    # The number of spaces before each visible character.
    space_counts = visible - xp.arange(xp.size(visible))
    lines = xp.take(xp.cumsum(decoded.flags & chars.LINE_BREAK), visible)
    is_lowercase = has_flag(flags, chars.LOWERCASE)
    resumes_word = (
        is_lowercase
        & (lines > xp.take_previous(lines, 0))
        & xp.take_previous(
            has_flag(flags, chars.HYPHEN)
            & has_flag(xp.take(decoded.flags, visible - 1), chars.LOWERCASE),
            False,
        )
    )

    is_kept = xp.to_int(~xp.take_next(resumes_word, False))
    slots = xp.flatten(xp.take(decoded.normalized, visible) * is_kept[:, None])
    used_slots = xp.nonzero(slots > 0)
    kept = used_slots // chars.MAX_NORMALIZED_LENGTH
    space_counts, lines = xp.take(space_counts, kept), xp.take(lines, kept)
    is_separate = ~xp.take(resumes_word, kept)
    return NormalizedText(
        code_points=xp.take(slots, used_slots),
        sources=xp.take(visible, kept),
        flags=xp.take(flags, kept),
        follows_space=is_separate & (space_counts > xp.take_previous(space_counts, 0)),
        follows_line_break=is_separate & (lines > xp.take_previous(lines, 0)),
    )
