"""The record that every parser produces."""

import dataclasses
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# People type these into a cell to mean that it has no value.
_PLACEHOLDER_CHARACTERS = "-–—?"
# The time of a regular expression search grows with the length of the pattern.
_MAX_PATTERN_LENGTH = 2000
_INSIDE_NUMBER = re.compile(r"(?<=\d)(?=\d|\.\d|,\d{3})|(?<=\d\.)(?=\d)|(?<=\d,)(?=\d{3})")


class GoldAnswer(NamedTuple):
    """A labelled answer. `start` counts code points, and is `None` if the context lacks `text`."""

    text: str
    start: int | None

    @classmethod
    def locate(cls, text: str, context: str, expected_start: int | None = None) -> "GoldAnswer":
        """Finds `text` in `context`, at the occurrence closest to `expected_start`.

        >>> GoldAnswer.locate(" one", "one two one", expected_start=6)
        GoldAnswer(text='one', start=8)
        """
        text = text.strip()
        if expected_start is not None and expected_start < 0:
            expected_start = None
        if text and expected_start is not None and context.startswith(text, expected_start):
            return cls(text, expected_start)
        if not text.strip(_PLACEHOLDER_CHARACTERS):
            return cls(text, None)
        if len(text) > _MAX_PATTERN_LENGTH:
            return cls(text, start if (start := context.find(text)) >= 0 else None)
        exact = re.escape(text)
        forms = (unicodedata.normalize(form, text).split() for form in ("NFC", "NFD"))
        loose = "(?i)" + "|".join(r"\s+".join(map(re.escape, words)) for words in forms)
        searches = [(exact, True), (loose, True)]
        # A single word without an offset, such as "No" or "NA", is part of others by coincidence.
        if expected_start or len(text.split()) > 1:
            searches.insert(1, (exact, False))
        for pattern, needs_boundaries in searches:
            matches = (
                match
                for match in re.finditer(pattern, context)
                if not needs_boundaries or all(is_word_boundary(context, i) for i in match.span())
            )
            if found := _find_closest(matches, expected_start or 0):
                return cls(found[0], found.start())
        return cls(text, None)


def is_word_boundary(text: str, index: int) -> bool:
    """Returns false inside a number, or inside a word of a script that has letter case."""
    if not 0 < index < len(text):
        return True
    before, after = text[index - 1], text[index]
    is_cased = all(letter.islower() or letter.isupper() for letter in (before, after))
    # A lower-case letter before a capital marks a missing space.
    is_in_word = is_cased and not (before.islower() and after.isupper())
    return not is_in_word and not _INSIDE_NUMBER.match(text, index)


def _find_closest(matches: Iterator[re.Match[str]], expected_start: int) -> re.Match[str] | None:
    previous = None
    for match in matches:
        if match.start() >= expected_start:
            if previous and expected_start - previous.start() <= match.start() - expected_start:
                return previous
            return match
        previous = match
    return previous


class SoftLabels(NamedTuple):
    """A teacher model's prediction, by character offset so that it fits any tokenizer.

    The two distributions are conditional on the context containing an answer. They are sparse and
    may sum to less than 1. Both are empty if only `answer_probability` is known.

    Attributes:
        start_offsets: Offsets, in code points, of the first character of likely answers.
        start_probabilities: The probability of each start offset.
        end_offsets: Exclusive end offsets of likely answers.
        end_probabilities: The probability of each end offset.
        answer_probability: The probability that the context contains an answer.
    """

    start_offsets: tuple[int, ...]
    start_probabilities: tuple[float, ...]
    end_offsets: tuple[int, ...]
    end_probabilities: tuple[float, ...]
    answer_probability: float = 1.0


@dataclasses.dataclass(frozen=True, slots=True)
class Example:
    """One question on one context.

    Attributes:
        question: The question.
        context: The text from which the answer is extracted.
        answers: The accepted answers. Each training window uses the first one that it contains.
        id: The key of the question in prediction files.
        title: The name of the document that contains the context, if any.
        is_impossible: Whether the context is known to contain no answer. An example with neither
            this nor `answers` has no gold label.
        soft_labels: A teacher model's prediction, for distillation.
    """

    question: str
    context: str
    answers: tuple[GoldAnswer, ...] = ()
    id: str = ""
    title: str = ""
    is_impossible: bool = False
    soft_labels: SoftLabels | None = None

    @property
    def document(self) -> str:
        """The key that examples of the same document share."""
        return self.title or self.context

    @property
    def spans(self) -> list[tuple[int, int]]:
        """Start and exclusive end of each answer that is in the context."""
        return [(start, start + len(text)) for text, start in self.answers if start is not None]


def get_questions_and_contexts(examples: Sequence[Example]) -> tuple[list[str], list[str]]:
    """Returns the two lists that `QuestionAnswerer.answer` takes."""
    return [e.question for e in examples], [e.context for e in examples]
