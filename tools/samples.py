"""Regrouping SQuAD's questions."""

import dataclasses
from collections.abc import Sequence

from keras_qa.data import Example, GoldAnswer
from keras_qa.data.splits import group_examples


def group_by_paragraph(examples: Sequence[Example]) -> list[list[Example]]:
    """The questions on each context."""
    return group_examples(examples, "context")


def group_by_article(examples: Sequence[Example]) -> list[list[Example]]:
    """The questions on each document, asked of all its paragraphs joined by blank lines."""
    joined = []
    for group in group_examples(examples, "document"):
        context = "\n\n".join(dict.fromkeys(example.context for example in group))
        joined.append([_moved(example, context) for example in group])
    return joined


def _moved(example: Example, context: str) -> Example:
    origin = context.index(example.context)
    answers = tuple(GoldAnswer.locate(t, context, origin + (s or 0)) for t, s in example.answers)
    return dataclasses.replace(example, context=context, answers=answers)
