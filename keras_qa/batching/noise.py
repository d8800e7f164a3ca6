"""Label-preserving noise, which makes a model robust to how people format and type text.

This module imports no TensorFlow.
"""

import bisect
import collections
import dataclasses
import itertools
import numbers
import random
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from keras_qa.data.example import Example, GoldAnswer
from keras_qa.utils.sentences import find_sentence_spans

# A factor on `DEFAULT_RATES`, or the probability of each type that is switched on.
Noise = float | Mapping[str, float]

DEFAULT_RATES = {
    "list_layout": 0.1,
    "hard_wrap": 0.17,
    "lowercase_context": 0.06,
    "keywords": 0.04,
    "typo": 0.14,
    "no_question_mark": 0.15,
    "preamble": 0.05,
    "lowercase_question": 0.2,
}

_LINE_WIDTHS = range(40, 101)
_BULLETS = ("", "- ", "* ", "• ")
_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ADJACENT_KEYS = {
    key: row[max(index - 1, 0) : index] + row[index + 1 : index + 2]
    for row in _KEYBOARD_ROWS
    for index, key in enumerate(row)
}
# Negations and question words that give the answer's type (who, when, how) are not listed.
_STOP_WORD = re.compile(
    r"an?|the|of|in|on|to|for|it|this|that|is|are|was|were|be|been|do|does|did|has|have|had"
    r"|what|which"
)
_PREAMBLES = (
    "Hello.",
    "Hi everyone,",
    "Good afternoon!",
    "Dear support,\n",
    "A short question:",
    "Apologies if this is obvious.",
    "I hope you can help me.",
    "I have searched for a while without any luck.",
    "A customer asked us this morning and nobody was sure.",
    "I am preparing some slides and one fact is still missing.",
    "Could you please check this for me:",
    "Thanks for the earlier reply.",
)


class Edit(NamedTuple):
    """Replaces `context[start:end]` with `text`."""

    start: int
    end: int
    text: str


def add_noise(examples: Iterable[Example], noise: Noise = 1.0, seed: int = 0) -> list[Example]:
    r"""Returns the examples in order, with random noise and with labels that still fit.

    Examples that share a context share its noisy version, so it is still encoded only once.

    Args:
        examples: The examples. The offsets of their answers and soft labels move with the text.
        noise: A factor on the probabilities in `DEFAULT_RATES`, where 0 switches noise off, or a
            mapping from some of its keys to probabilities. `{"typo": 1}` applies one type to
            every example.
        seed: Seeds the noise.

    >>> example = Example("Who left?", "Ann came. Bob left.", (GoldAnswer("Bob", 10),))
    >>> (noisy,) = add_noise([example], {"list_layout": 1, "no_question_mark": 1})
    >>> noisy.question, noisy.context, noisy.answers
    ('Who left', '• Ann came\n• Bob left', (GoldAnswer(text='Bob', start=13),))
    """
    rates, rng, examples = resolve_rates(noise), random.Random(seed), list(examples)
    if not any(rates.values()):
        return examples
    indices_by_context = collections.defaultdict[str, list[int]](list)
    for index, example in enumerate(examples):
        indices_by_context[example.context].append(index)
    for indices in indices_by_context.values():
        group = [examples[index] for index in indices]
        for name, find_edits in _CONTEXT_NOISE.items():
            if rng.random() < rates.get(name, 0):
                group = _apply_edits(group, find_edits(group[0].context, rng))
        for index, example in zip(indices, group, strict=True):
            question = example.question
            for name, transform in _QUESTION_NOISE.items():
                if question.strip() and rng.random() < rates.get(name, 0):
                    question = transform(question, rng)
            examples[index] = dataclasses.replace(example, question=question)
    return examples


def resolve_rates(noise: Noise) -> dict[str, float]:
    """Validates `noise`, and returns the probability of each type."""
    if isinstance(noise, numbers.Real) and float(noise) >= 0:
        return {name: min(float(noise) * rate, 1.0) for name, rate in DEFAULT_RATES.items()}
    if isinstance(noise, Mapping) and all(
        name in DEFAULT_RATES and isinstance(rate, numbers.Real) and 0 <= float(rate) <= 1
        for name, rate in noise.items()
    ):
        return dict(noise)
    raise ValueError(
        "`noise` must be a non-negative number, or a mapping from any of "
        f"{', '.join(DEFAULT_RATES)} to a probability. Received: noise={noise!r}"
    )


def _format_as_list(context: str, rng: random.Random) -> list[Edit]:
    """Puts each sentence on its own line, with an optional bullet and without its full stop."""
    bullet, edits, previous_end = rng.choice(_BULLETS), [], 0
    for start, end in find_sentence_spans(context):
        edits.append(Edit(previous_end, start, "\n" + bullet if previous_end else bullet))
        if context[end - 1] == ".":
            edits.append(Edit(end - 1, end, ""))
        previous_end = end
    return edits


def _wrap_lines(context: str, rng: random.Random) -> list[Edit]:
    """Replaces the last space within a random line width by a line break."""
    lines = re.finditer(rf".{{1,{rng.choice(_LINE_WIDTHS)}}}(\s|\Z)", context)
    return [Edit(*line.span(1), "\n") for line in lines if line[1] == " "]


def _lowercase_context(context: str, rng: random.Random) -> list[Edit]:
    return [
        Edit(index, index + 1, lowercase)
        for index, character in enumerate(context)
        if (lowercase := character.lower()) != character and len(lowercase) == 1
    ]


def _keep_keywords(question: str, rng: random.Random) -> str:
    words = _drop_question_mark(question, rng).lower().split()
    keywords = [word for word in words if not _STOP_WORD.fullmatch(word)]
    return " ".join(keywords) if len(keywords) > 1 else question


def _add_typo(question: str, rng: random.Random) -> str:
    """Swaps, drops, doubles or mistypes one inner letter of a word of four or more letters."""
    words = list(re.finditer(r"\b[A-Za-z]{4,}\b", question))
    if not words:
        return question
    word = rng.choice(words)
    index = rng.randrange(word.start() + 1, word.end() - 1)
    letter, following = question[index], question[index + 1]
    adjacent_key = rng.choice(_ADJACENT_KEYS[letter.lower()])
    typos = [following, letter * 2 + following, adjacent_key + following]
    if letter != following:
        typos.append(following + letter)
    return question[:index] + rng.choice(typos) + question[index + 2 :]


def _drop_question_mark(question: str, rng: random.Random) -> str:
    return question.rstrip("?？؟ ") or question


def _add_preamble(question: str, rng: random.Random) -> str:
    return " ".join([*rng.sample(_PREAMBLES, rng.randint(1, 3)), question])


def _lowercase_question(question: str, rng: random.Random) -> str:
    return question.lower()


_CONTEXT_NOISE: dict[str, Callable[[str, random.Random], list[Edit]]] = {
    "list_layout": _format_as_list,
    "hard_wrap": _wrap_lines,
    "lowercase_context": _lowercase_context,
}
_QUESTION_NOISE: dict[str, Callable[[str, random.Random], str]] = {
    "keywords": _keep_keywords,
    "typo": _add_typo,
    "no_question_mark": _drop_question_mark,
    "preamble": _add_preamble,
    "lowercase_question": _lowercase_question,
}


def _apply_edits(examples: Sequence[Example], edits: list[Edit]) -> list[Example]:
    """Applies ordered, disjoint `edits` to the context that `examples` share."""
    context = examples[0].context
    spans = {span for example in examples for span in example.spans}
    edits = [edit for edit in edits if _preserves_answers(edit, context, spans)]
    parts, position = [], 0
    for edit in edits:
        parts += [context[position : edit.start], edit.text]
        position = edit.end
    noisy_context = "".join([*parts, context[position:]])

    edit_ends = [edit.end for edit in edits]
    shifts = [0, *itertools.accumulate(len(e.text) - (e.end - e.start) for e in edits)]

    def move_start(offset: int) -> int:
        return min(offset + shifts[bisect.bisect_right(edit_ends, offset)], len(noisy_context))

    def move_end(offset: int) -> int:
        # An insertion at an exclusive end lies after the span.
        return max(min(move_start(offset - 1) + 1, move_start(offset)), 0)

    def move_labels(example: Example) -> Example:
        answers = tuple(
            answer
            if answer.start is None
            else _slice_answer(noisy_context, move_start(answer.start), len(answer.text))
            for answer in example.answers
        )
        soft_labels = example.soft_labels and example.soft_labels._replace(
            start_offsets=tuple(map(move_start, example.soft_labels.start_offsets)),
            end_offsets=tuple(map(move_end, example.soft_labels.end_offsets)),
        )
        return dataclasses.replace(
            example, context=noisy_context, answers=answers, soft_labels=soft_labels
        )

    return [move_labels(example) for example in examples]


def _preserves_answers(edit: Edit, context: str, spans: set[tuple[int, int]]) -> bool:
    """Whether `edit` lies outside all `spans`, or changes only case or the type of white space."""
    original = context[edit.start : edit.end]
    if len(edit.text) == len(original) and edit.text.strip() == original.lower().strip():
        return True
    return not any(start < edit.end and edit.start < end for start, end in spans)


def _slice_answer(context: str, start: int, length: int) -> GoldAnswer:
    return GoldAnswer(context[start : start + length], start)
