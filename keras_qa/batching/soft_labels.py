"""Maps a teacher's distributions over character offsets onto the tokens of a window."""

import collections
import dataclasses
import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from keras_qa.batching.features import SoftTargets
from keras_qa.data.example import Example, GoldAnswer, SoftLabels

# The number of start tokens, and of end tokens, that a pair's target keeps.
MAX_SOFT_POSITIONS = 8


class ContextTokens(NamedTuple):
    """The tokens of one context. Every field is `(tokens,)`; see `keras_qa.text.Tokens`."""

    starts: np.ndarray
    ends: np.ndarray
    starts_word: np.ndarray
    ends_word: np.ndarray


class WindowTarget(NamedTuple):
    """One row of `SoftTargets`. The distributions map a token index to its probability."""

    starts: dict[int, float]
    ends: dict[int, float]
    answer_probability: float


def add_hard_label(example: Example) -> Example:
    """Gives an example that has only soft labels the teacher's most probable answer.

    The hard label selects the example's windows, and is the reference of the logged metrics.
    """
    labels = example.soft_labels
    if labels is None or example.spans or example.is_impossible:
        return example
    if labels.answer_probability < 0.5:
        return dataclasses.replace(example, is_impossible=True)
    candidates = itertools.product(
        zip(labels.start_offsets, labels.start_probabilities, strict=True),
        zip(labels.end_offsets, labels.end_probabilities, strict=True),
    )
    scores = {(start, end): p * q for (start, p), (end, q) in candidates if start < end}
    if not scores:
        return example
    start, end = max(scores, key=scores.__getitem__)
    return dataclasses.replace(example, answers=(GoldAnswer(example.context[start:end], start),))


def make_hard_target(span: tuple[int, int]) -> WindowTarget:
    """Returns the one-hot target of a token span. A negative span means no answer."""
    start, end = span
    return WindowTarget({start: 1.0}, {end: 1.0}, 1.0) if start >= 0 else WindowTarget({}, {}, 0.0)


def make_soft_target(
    labels: SoftLabels, tokens: ContextTokens, window: range, span: tuple[int, int]
) -> WindowTarget:
    """Returns the teacher's target for the tokens `window` of a context.

    The answer probability is scaled by the probability mass that lies inside the window, and the
    distributions are renormalized over the window. Without distributions, `span` is the target.
    """
    if not (any(labels.start_probabilities) and any(labels.end_probabilities)):
        return make_hard_target(span)._replace(answer_probability=labels.answer_probability)
    last_token = len(tokens.starts) - 1
    first = tokens.ends.searchsorted(labels.start_offsets, "right").clip(max=last_token)
    last = (tokens.starts.searchsorted(labels.end_offsets) - 1).clip(min=0)
    # Inference only returns whole words, and the teacher's tokenizer may split them elsewhere.
    starts = [_find_word_edge(tokens.starts_word, token, -1) for token in first.tolist()]
    ends = [_find_word_edge(tokens.ends_word, token, 1) for token in last.tolist()]
    start_distribution, start_mass = _restrict_to_window(starts, labels.start_probabilities, window)
    end_distribution, end_mass = _restrict_to_window(ends, labels.end_probabilities, window)
    answer_probability = labels.answer_probability * min(start_mass, end_mass)
    return WindowTarget(start_distribution, end_distribution, answer_probability)


def stack_targets(targets: Sequence[WindowTarget]) -> SoftTargets:
    positions = np.zeros((len(targets), 2, MAX_SOFT_POSITIONS), "int32")
    probabilities = np.zeros(positions.shape, "float32")
    for row, target in enumerate(targets):
        for boundary, distribution in enumerate((target.starts, target.ends)):
            positions[row, boundary, : len(distribution)] = list(distribution)
            probabilities[row, boundary, : len(distribution)] = list(distribution.values())
    answer_probability = np.array([target.answer_probability for target in targets], "float32")
    return SoftTargets(positions, probabilities, answer_probability)


def _find_word_edge(is_edge: np.ndarray, token: int, step: int) -> int:
    while not is_edge[token] and 0 <= token + step < len(is_edge):
        token += step
    return token


def _restrict_to_window(
    tokens: list[int], probabilities: Sequence[float], window: range
) -> tuple[dict[int, float], float]:
    """Returns the distribution over the window's tokens, and its fraction of the total mass."""
    mass = collections.defaultdict[int, float](float)
    for token, probability in zip(tokens, probabilities, strict=True):
        if probability > 0 and token in window:
            mass[token - window.start] += probability
    kept = sorted(mass, key=mass.__getitem__, reverse=True)[:MAX_SOFT_POSITIONS]
    kept_mass = sum(mass[token] for token in kept)
    distribution = {token: mass[token] / kept_mass for token in kept}
    return distribution, sum(mass.values()) / sum(probabilities)
