"""Metrics by group of questions, and the worst predictions."""

import bisect
import collections
import itertools
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from keras_qa.data.example import Example
from keras_qa.evaluation.squad_metrics import (
    SquadMetrics,
    average_metrics,
    is_chinese_or_japanese,
    normalize_words,
)

_QUESTION_WORDS = ("what", "who", "how", "when", "which", "where", "why")
_QUESTION_WORD = re.compile(rf"\b({'|'.join(_QUESTION_WORDS)}|who(?=m\b|se\b))(?:m|se)?\b")
# The minimum number of words in each group.
_ANSWER_LENGTHS = (0, 1, 2, 3, 4, 6, 11, 21)
_CONTEXT_LENGTHS = (0, 100, 150, 200, 300, 1000)


def compute_breakdown(
    examples: Sequence[Example], rows: np.ndarray
) -> dict[str, dict[str, SquadMetrics]]:
    """Returns metrics by question word, answer length and context length (DCN, section 4.3).

    Args:
        examples: Labelled examples.
        rows: Their scores, from `compute_example_metrics`.
    """
    context_word_counts: dict[str, int] = {}

    def get_question_word_group(example: Example) -> int:
        found = _QUESTION_WORD.search(example.question.lower())
        return _QUESTION_WORDS.index(found[1]) if found else len(_QUESTION_WORDS)

    def get_answer_length_group(example: Example) -> int:
        words = _count_words(example.answers[0].text) if example.answers else 0
        return bisect.bisect(_ANSWER_LENGTHS, words) - 1

    def get_context_length_group(example: Example) -> int:
        if example.context not in context_word_counts:
            context_word_counts[example.context] = _count_words(example.context)
        return bisect.bisect(_CONTEXT_LENGTHS, context_word_counts[example.context]) - 1

    def compute_group_metrics(
        get_group: Callable[[Example], int], names: Sequence[str]
    ) -> dict[str, SquadMetrics]:
        members = collections.defaultdict[int, list[int]](list)
        for index, example in enumerate(examples):
            members[get_group(example)].append(index)
        return {names[group]: average_metrics(rows[members[group]]) for group in sorted(members)}

    return {
        "question_word": compute_group_metrics(
            get_question_word_group, [*_QUESTION_WORDS, "other"]
        ),
        "answer_length": compute_group_metrics(
            get_answer_length_group, _format_ranges(_ANSWER_LENGTHS)
        ),
        "passage_length": compute_group_metrics(
            get_context_length_group, _format_ranges(_CONTEXT_LENGTHS)
        ),
    }


def find_worst_predictions(
    examples: Sequence[Example],
    answers: Sequence[Mapping[str, Any]],
    rows: np.ndarray,
    count: int = 200,
) -> list[dict[str, Any]]:
    """Returns the `count` answers with the lowest F1, with ties ordered by descending score."""
    misses = [
        {
            "id": example.id,
            "question": example.question,
            "expected": example.answers[0].text if example.answers else "",
            "predicted": answer["answer"] or "",
            "f1": round(100 * f1, 1),
            "score": answer.get("score"),
            "passage": _get_excerpt(example),
        }
        for example, answer, (exact, f1) in zip(examples, answers, rows.tolist(), strict=True)
        if not exact
    ]
    return sorted(misses, key=lambda miss: (miss["f1"], -(miss["score"] or 0)))[:count]


def _get_excerpt(example: Example, margin: int = 500) -> str:
    start, end = example.spans[0] if example.spans else (0, 0)
    return example.context[max(start - margin, 0) : end + margin]


def _count_words(text: str) -> int:
    if is_chinese_or_japanese(text):
        return len(normalize_words(text, by_character=True))
    return len(text.split())


def _format_ranges(starts: Sequence[int]) -> list[str]:
    pairs = itertools.pairwise(starts)
    return [*(str(a) if b == a + 1 else f"{a}-{b - 1}" for a, b in pairs), f"{starts[-1]}+"]
