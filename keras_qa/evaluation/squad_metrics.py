"""SQuAD's exact match and F1."""

import collections
import functools
import re
import string
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np

from keras_qa.data.example import Example

_WITHOUT_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLES = re.compile(r"\b(a|an|the)\b")
_HAN_OR_KANA = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")


class SquadMetrics(TypedDict):
    exact_match: float
    f1: float
    total: int


def normalize_words(text: str, by_character: bool = False) -> list[str]:
    """Returns the compared words: lower case, without ASCII punctuation or English articles.

    With `by_character`, each Han or kana character is a word, and no punctuation counts.
    """
    if by_character:
        text = "".join(c for c in text if not unicodedata.category(c).startswith("P"))
        text = _HAN_OR_KANA.sub(r" \g<0> ", text)
    return _ARTICLES.sub(" ", text.lower().translate(_WITHOUT_PUNCTUATION)).split()


def compute_word_f1(prediction: str, gold: str, by_character: bool = False) -> float:
    """Returns the F1 between two answers' words as multisets, in [0, 1].

    >>> compute_word_f1("Warriors", "the Golden State Warriors")
    0.5
    """
    predicted, expected = (normalize_words(text, by_character) for text in (prediction, gold))
    common = (collections.Counter(predicted) & collections.Counter(expected)).total()
    return 2 * common / (len(predicted) + len(expected)) if common else 0.0


def require_labels(examples: Sequence[Example]) -> None:
    if not examples:
        raise ValueError("There are no questions to score.")
    for example in examples:
        if not example.answers and not example.is_impossible:
            raise ValueError(
                f"Question {example.id!r} has no answer to score against, "
                "and is not marked `is_impossible`. If the answers' column has another name, "
                "pass `--columns answer=NAME` (`columns=` in Python)."
            )


def compute_metrics(
    examples: Sequence[Example], predictions: Mapping[str, str] | Sequence[str | None]
) -> SquadMetrics:
    """Scores predictions as SQuAD's official scripts do, in percent.

    Answers to Chinese and Japanese questions are compared character by character.

    Args:
        examples: Labelled examples. If any is unanswerable, the rules of SQuAD 2.0 apply.
        predictions: Answer texts, by example id or in the order of `examples`. The empty text
            means "no answer", and a missing prediction scores 0.

    >>> from keras_qa.data import GoldAnswer
    >>> compute_metrics([Example("Who?", "Then Ann ran.", (GoldAnswer("Ann", 5),))], ["ann"])
    {'exact_match': 100.0, 'f1': 100.0, 'total': 1}
    """
    return average_metrics(compute_example_metrics(examples, predictions))


def compute_example_metrics(
    examples: Sequence[Example], predictions: Mapping[str, str] | Sequence[str | None]
) -> np.ndarray:
    """Returns exact match and F1 in [0, 1], `(examples, 2)`. See `compute_metrics`."""
    require_labels(examples)
    if isinstance(predictions, Mapping):
        predictions = [predictions.get(example.id) for example in examples]
    has_unanswerable = any(example.is_impossible for example in examples)
    rows = np.zeros((len(examples), 2))
    for row, example, prediction in zip(rows, examples, predictions, strict=True):
        if prediction is None:
            continue
        by_character = is_chinese_or_japanese(example.question)
        normalize = functools.partial(normalize_words, by_character=by_character)
        golds = [answer.text for answer in example.answers]
        if has_unanswerable:
            golds = [gold for gold in golds if normalize(gold)] or [""]
        is_exact = normalize(prediction) in map(normalize, golds)
        f1 = max(compute_word_f1(prediction, gold, by_character) for gold in golds)
        # Version 2.0 lets two empty answers agree; version 1.1 gives them no F1.
        row[:] = is_exact, max(f1, is_exact and has_unanswerable)
    return rows


def average_metrics(rows: np.ndarray) -> SquadMetrics:
    exact_match, f1 = (100 * rows.mean(axis=0)).tolist()
    return {"exact_match": exact_match, "f1": f1, "total": len(rows)}


def is_chinese_or_japanese(text: str) -> bool:
    """Returns whether Han and kana outnumber the other words."""
    rest, count = _HAN_OR_KANA.subn(" ", text)
    return count > len(re.findall(r"\w+", rest))
