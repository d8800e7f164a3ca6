"""Tokenized questions and windows as NumPy arrays. Using them needs no TensorFlow."""

import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np

from keras_qa.text.labels import UNLABELLED

_FEATURE_PREFIX = "feature/"


class TokenRanges(NamedTuple):
    """The index of each text's first token in the flat token arrays, and its token count."""

    start: np.ndarray
    length: np.ndarray


class WindowRanges(NamedTuple):
    """`TokenRanges` of windows. `offset` is the first token's index in its own context."""

    start: np.ndarray
    length: np.ndarray
    offset: np.ndarray


class Pairs(NamedTuple):
    """The example index and the window index of each question-window pair."""

    example: np.ndarray
    window: np.ndarray


class SoftTargets(NamedTuple):
    """The targets of `DistillationLoss` for each pair.

    Attributes:
        soft_positions: Likely start and end tokens in the window, `(pairs, 2, positions)`.
        soft_probabilities: Their probabilities if the window has an answer, of the same shape.
        answer_probability: The probability that the window has an answer, `(pairs,)`.
    """

    soft_positions: np.ndarray
    soft_probabilities: np.ndarray
    answer_probability: np.ndarray


Columns = TypeVar("Columns", TokenRanges, WindowRanges, Pairs, SoftTargets)


def select_rows(columns: Columns, index: Any) -> Columns:
    """Applies the NumPy `index` to every column."""
    return type(columns)(*(column[index] for column in columns))


@dataclasses.dataclass(frozen=True)
class TokenizedDataset:
    """The input of training. A pair is one question with one window of its context.

    Attributes:
        features: The token encoder's inputs for the tokens of all texts, each `(tokens, ...)`.
        word_ids: See `Tokens`, `(tokens,)`.
        questions: The tokens of each example's question.
        sources: The index of each example's data file, `(examples,)`.
        windows: The tokens of each window.
        pairs: The example and the window of each pair.
        spans: The accepted answers as token indices in the window, `(pairs, answers, 2)`, or
            `NO_ANSWER` or `UNLABELLED`.
        soft_targets: Present if any example has soft labels.
    """

    features: dict[str, np.ndarray]
    word_ids: np.ndarray
    questions: TokenRanges
    sources: np.ndarray
    windows: WindowRanges
    pairs: Pairs
    spans: np.ndarray
    soft_targets: SoftTargets | None = None

    @property
    def is_labelled(self) -> np.ndarray:
        return self.spans[:, 0, 0] != UNLABELLED

    def drop_unlabelled(self) -> Self:
        """Returns a copy without unlabelled pairs and empty questions."""
        is_kept = self.is_labelled & (self.questions.length[self.pairs.example] > 0)
        return dataclasses.replace(
            self,
            pairs=select_rows(self.pairs, is_kept),
            spans=self.spans[is_kept],
            soft_targets=self.soft_targets and select_rows(self.soft_targets, is_kept),
        )

    def to_arrays(self) -> dict[str, np.ndarray]:
        """Returns the arrays under the names that a prepared directory stores."""
        return {
            **{_FEATURE_PREFIX + name: values for name, values in self.features.items()},
            "word_ids": self.word_ids,
            "questions": np.stack(self.questions, axis=1),
            "sources": self.sources,
            "windows": np.stack(self.windows, axis=1),
            "pairs": np.stack(self.pairs, axis=1),
            "spans": self.spans,
            **(self.soft_targets._asdict() if self.soft_targets else {}),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        """The inverse of `to_arrays`."""
        features = {
            name.removeprefix(_FEATURE_PREFIX): values
            for name, values in arrays.items()
            if name.startswith(_FEATURE_PREFIX)
        }
        # Arrays that release 0.1 prepared do not record line breaks.
        features.setdefault("follows_line_break", np.zeros(len(arrays["word_ids"]), "uint8"))
        has_soft_targets = "soft_positions" in arrays
        return cls(
            features,
            arrays["word_ids"],
            TokenRanges(*arrays["questions"].T),
            arrays["sources"],
            WindowRanges(*arrays["windows"].T),
            Pairs(*arrays["pairs"].T),
            arrays["spans"],
            SoftTargets(*(arrays[n] for n in SoftTargets._fields)) if has_soft_targets else None,
        )
