"""Fits the score calibration and the no-answer threshold to labelled questions.

scikit-learn's logistic regression has no prior at given coefficients, and is a heavy dependency.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from keras_qa.data.example import Example
from keras_qa.evaluation.squad_metrics import SquadMetrics, average_metrics, compute_example_metrics

# The slope and intercept that leave a model's own probabilities unchanged.
UNCALIBRATED = (1.0, 0.0)
# Precisions of the Gaussian priors on the slope and on the mean log-odds. The weak prior only
# keeps the fit finite. The strong prior has about the Fisher information of 200 questions.
_WEAK_PRECISION = np.array([1.0, 0.2])
_STRONG_PRECISION = np.array([100.0, 30.0])
# The cost, in correct answers, of a squared unit of log-odds between a threshold and its prior.
_THRESHOLD_PRECISION = 2.0
# A positive slope preserves the order of answers.
_MIN_SLOPE = 0.1
# Without unanswerable questions or a prior, the threshold rejects this fraction of the questions.
_FALSE_NO_ANSWER_RATE = 0.025
_Z_95 = 1.96


class Calibration(NamedTuple):
    """Platt scaling of the log-odds of `score`, and the threshold if the model can abstain."""

    slope: float
    intercept: float
    no_answer_threshold: float | None


class CalibrationResult(NamedTuple):
    """A fitted calibration, and the SQuAD metrics of the answers under it."""

    metrics: SquadMetrics
    calibration: Calibration


def fit_calibration(
    examples: Sequence[Example],
    answers: Sequence[Mapping[str, Any]],
    no_answer_scores: Sequence[float],
    current: Calibration,
) -> CalibrationResult:
    """Fits a calibration to the answers of any model, which is neither needed nor modified.

    Args:
        examples: Labelled questions that the model was not trained on.
        answers: The best span for each example, as `answer` and an uncalibrated `score`.
        no_answer_scores: For each example, the probability that its context has no answer.
        current: The model's calibration. Unless its slope and intercept are `UNCALIBRATED`, it is
            a prior with the weight of about 200 questions.

    Returns:
        The calibration and the metrics. The metrics apply the threshold only if some examples are
        unanswerable.
    """
    rows = compute_example_metrics(examples, [answer["answer"] for answer in answers])
    has_prior = (current.slope, current.intercept) != UNCALIBRATED
    slope, intercept = fit_platt_scaling(
        np.array([answer["score"] for answer in answers]),
        is_correct=rows[:, 0],
        prior=(current.slope, current.intercept) if has_prior else None,
    )
    threshold = current.no_answer_threshold
    if threshold is not None:
        probabilities = np.array(no_answer_scores)
        is_impossible = np.array([example.is_impossible for example in examples])
        prior = threshold if has_prior else None
        threshold = fit_threshold(probabilities, rows[:, 1], is_impossible, prior)
        is_no_answer = (probabilities > threshold) & is_impossible.any()
        rows[is_no_answer] = is_impossible[is_no_answer, None]
    return CalibrationResult(average_metrics(rows), Calibration(slope, intercept, threshold))


def fit_platt_scaling(
    scores: np.ndarray, is_correct: np.ndarray, prior: tuple[float, float] | None = None
) -> tuple[float, float]:
    """Regresses `is_correct`, in [0, 1], on the log-odds of `scores` (Platt 1999).

    Returns the maximum a posteriori slope and intercept, given `prior` values for both.

    >>> scores = np.repeat([0.5, 0.9], 5000)
    >>> slope, intercept = fit_platt_scaling(scores, np.repeat([0.5, 0.75], 5000))
    >>> round(slope, 2), round(abs(intercept), 2)
    (0.5, 0.0)
    """
    slope, intercept = prior or UNCALIBRATED
    precision = _STRONG_PRECISION if prior else _WEAK_PRECISION
    log_odds = _compute_log_odds(scores)
    mean = log_odds.mean()
    features = np.stack([log_odds - mean, np.ones_like(log_odds)], axis=1)
    # Newton's method with a fixed upper bound on the Hessian lowers the loss at every step.
    curvature = np.square(features).sum(axis=0) / 4 + precision
    fitted = initial = np.array([slope, slope * mean + intercept])
    for _ in range(200):
        errors = (1 + np.tanh(features @ fitted / 2)) / 2 - is_correct
        fitted = fitted - (features.T @ errors + precision * (fitted - initial)) / curvature
        fitted[0] = max(fitted[0], _MIN_SLOPE)
    return float(fitted[0]), float(fitted[1] - fitted[0] * mean)


def fit_threshold(
    no_answer_scores: np.ndarray,
    f1: np.ndarray,
    is_impossible: np.ndarray,
    prior: float | None = None,
) -> float:
    """Returns the threshold with the best F1, given each question's `f1` when it is answered.

    A threshold replaces `prior` only if the lower confidence bound of its gain exceeds a penalty
    on the distance between them. Answerable questions alone never move it, since they cannot show
    what a higher threshold costs.

    >>> scores, f1 = np.array([0.1, 0.2, 0.4, 0.9]), np.array([1.0, 1.0, 0.0, 0.0])
    >>> is_impossible = np.array([False, False, True, True])
    >>> round(fit_threshold(scores, f1, is_impossible), 2)
    0.3
    >>> fit_threshold(scores, f1, is_impossible, prior=0.5)
    0.5
    """
    if not is_impossible.any():
        quantile = float(np.quantile(no_answer_scores, 1 - _FALSE_NO_ANSWER_RATE))
        return max(quantile, 0.5) if prior is None else prior
    levels, level_indices = np.unique(no_answer_scores, return_inverse=True)
    edges = np.array([0, *levels, 1])
    # Candidate `i` answers the questions of the first `i` levels.
    candidates = (edges[:-1] + edges[1:]) / 2
    gains = np.cumsum([0, *np.bincount(level_indices, f1 - is_impossible)])
    if prior is None:
        return float(candidates[gains.argmax()])

    prior_index = levels.searchsorted(prior, "right")
    candidates[prior_index] = prior
    variances = np.cumsum([0, *np.bincount(level_indices, np.square(f1 - is_impossible))])
    standard_errors = np.sqrt(np.abs(variances - variances[prior_index]))
    log_odds = _compute_log_odds(candidates)
    penalties = _THRESHOLD_PRECISION * np.square(log_odds - log_odds[prior_index])
    return float(candidates[np.argmax(gains - _Z_95 * standard_errors - penalties)])


def compute_confidence_interval(percent: float, question_count: int) -> tuple[float, float]:
    """Returns the 95% Wilson interval of a metric in percent, for independent questions.

    It is conservative for F1, whose variance is at most that of a proportion with the same mean.

    >>> [round(bound) for bound in compute_confidence_interval(75.0, 20)]
    [53, 89]
    """
    mean, weight = percent / 100, _Z_95**2 / question_count
    centre = mean + weight / 2
    radius = math.sqrt(weight * mean * (1 - mean) + weight**2 / 4)
    return 100 * max(centre - radius, 0) / (1 + weight), 100 * (centre + radius) / (1 + weight)


def _compute_log_odds(probabilities: np.ndarray) -> np.ndarray:
    probabilities = np.clip(probabilities, 1e-7, 1 - 1e-7)
    return np.log(probabilities / (1 - probabilities))
