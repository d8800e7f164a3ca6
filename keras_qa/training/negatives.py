"""Negative samples for fine-tuning, which preserve a preset's no-answer behaviour.

Training on answerable questions alone teaches a model that every question has an answer. But a
question paired with another context is not reliably unanswerable: every ticket names a customer.
The preset itself therefore verifies each such pair.
"""

import dataclasses
import itertools
import random
import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from keras_qa.batching.features import UNLABELLED, TokenizedDataset
from keras_qa.data import Example, get_questions_and_contexts
from keras_qa.utils.sentences import find_sentence_spans

# A longer context is cut to the sentences within this many characters of the answer.
_EXCERPT_RADIUS = 600
_CONTENT_WORD = re.compile(r"\w{4,}|\d+")


def sample_verified_negatives(
    reader: Any, examples: Sequence[Example], rate: float, seed: int
) -> list[Example]:
    """Returns up to `rate` unanswerable examples for each answerable one.

    A candidate changes one thing in an example: it removes the answer's sentence, takes another
    context, or replaces a word of the question. It is kept if `reader` predicts no answer for it,
    but does answer the unchanged example.
    """
    rng = random.Random(seed)
    excerpts = [_cut_excerpt(example) for example in examples if example.spans]
    labelled = {(excerpt.question, excerpt.context) for excerpt in excerpts}
    originals = list(itertools.compress(excerpts, _is_answered(reader, excerpts)))
    candidates = []
    for original in originals:
        other = rng.choice(excerpts)
        candidates += [
            (original.question, _remove_answer_sentences(original)),
            (_replace_question_word(original, other, rng), original.context),
        ]
        if original.answers[0].text.lower() not in other.context.lower():
            candidates.append((original.question, other.context))
    negatives = [
        Example(question, context, is_impossible=True)
        for question, context in dict.fromkeys(candidates)
        if context.strip() and (question, context) not in labelled
    ]
    verified = list(itertools.compress(negatives, ~_is_answered(reader, negatives)))
    return rng.sample(verified, min(round(rate * len(excerpts)), len(verified)))


def drop_cross_context_pairs(dataset: TokenizedDataset) -> TokenizedDataset:
    """Returns `dataset` without the pairs whose window is outside their example's context."""
    contexts = (dataset.windows.start - dataset.windows.offset)[dataset.pairs.window]
    # An example's labelled pairs precede its sampled negatives.
    _, first_pairs, groups = np.unique(dataset.pairs.example, True, True)
    is_own = contexts == contexts[first_pairs][groups]
    spans = np.where(is_own[:, None, None], dataset.spans, UNLABELLED)
    return dataclasses.replace(dataset, spans=spans).drop_unlabelled()


def _is_answered(reader: Any, examples: Sequence[Example]) -> np.ndarray:
    answers = reader.answer(*get_questions_and_contexts(examples), allow_no_answer=True)
    return np.array([bool(answer["answer"]) for answer in answers], bool)


def _cut_excerpt(example: Example) -> Example:
    answer_start, answer_end = example.spans[0]
    lower, upper = answer_start - _EXCERPT_RADIUS, answer_end + _EXCERPT_RADIUS
    offset = max(lower - _EXCERPT_RADIUS, 0)
    context = example.context[offset : upper + _EXCERPT_RADIUS]
    if len(context) == len(example.context):
        return example
    sentences = [
        (start, end)
        for start, end in find_sentence_spans(context)
        if end + offset > lower and start + offset < upper
    ]
    start, end = sentences[0][0], sentences[-1][1]
    answer = next(answer for answer in example.answers if answer.start == answer_start)
    answers = (answer._replace(start=answer_start - offset - start),)
    return Example(example.question, context[start:end], answers)


def _remove_answer_sentences(example: Example) -> str:
    """Returns the context without the sentences and lines that overlap an answer."""
    context = example.context
    boundaries = {start for start, _ in find_sentence_spans(context)}
    boundaries |= {0, len(context), *(match.end() for match in re.finditer("\n", context))}
    return "".join(
        context[start:end]
        for start, end in itertools.pairwise(sorted(boundaries))
        if not any(first < end and start < last for first, last in example.spans)
    )


def _replace_question_word(example: Example, other: Example, rng: random.Random) -> str:
    """Replaces a word that the question shares with its context by one that the context lacks."""
    context = example.context.lower()
    shared = [m for m in _CONTENT_WORD.finditer(example.question) if m[0].lower() in context]
    absent = [word for word in _CONTENT_WORD.findall(other.context) if word.lower() not in context]
    if not shared or not absent:
        return example.question
    start, end = rng.choice(shared).span()
    return example.question[:start] + rng.choice(absent) + example.question[end:]
