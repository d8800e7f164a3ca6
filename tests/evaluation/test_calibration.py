import numpy as np
import pytest

from keras_qa.data import Example, GoldAnswer
from keras_qa.evaluation.calibration import (
    Calibration,
    compute_confidence_interval,
    fit_calibration,
    fit_platt_scaling,
    fit_threshold,
)

PRESET_CALIBRATION = Calibration(0.9, 0.9, 0.5)
ANSWERABLE = Example("Who?", "Ann met Bob.", (GoldAnswer("Ann", 0),))
UNANSWERABLE = Example("Why?", "Ann met Bob.", is_impossible=True)


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


@pytest.mark.parametrize("prior", [None, (0.9, 0.9)])
def test_fit_platt_scaling_recovers_the_generating_coefficients(prior):
    rng = np.random.default_rng(0)
    log_odds = rng.normal(0, 2, 50_000)
    is_correct = rng.random(len(log_odds)) < sigmoid(0.5 * log_odds - 1)
    fitted = fit_platt_scaling(sigmoid(log_odds), is_correct, prior)
    assert fitted == pytest.approx((0.5, -1), abs=0.04)


def test_fit_calibration_barely_moves_a_preset_for_twenty_wrong_answers():
    answers = [{"answer": "Bob", "score": score} for score in np.linspace(0.2, 0.95, 20)]
    metrics, fitted = fit_calibration([ANSWERABLE] * 20, answers, [0.9] * 20, PRESET_CALIBRATION)
    assert metrics == {"exact_match": 0, "f1": 0, "total": 20}
    # The preset gives a score of 0.97 at these log-odds.
    assert 0.94 < sigmoid(fitted.slope * 2.86 + fitted.intercept) < 0.97
    assert fitted.no_answer_threshold == 0.5


def test_fit_calibration_applies_the_threshold_to_the_metrics():
    examples = [ANSWERABLE, ANSWERABLE, UNANSWERABLE, UNANSWERABLE]
    answers = [{"answer": "Ann", "score": 0.8}] * 4
    result = fit_calibration(examples, answers, [0.1, 0.95, 0.7, 0.9], PRESET_CALIBRATION)
    assert result.metrics["f1"] == 75
    always_answers = Calibration(0.9, 0.9, None)
    result = fit_calibration(examples, answers, [0.1, 0.95, 0.7, 0.9], always_answers)
    assert (result.metrics["f1"], result.calibration.no_answer_threshold) == (50, None)


@pytest.mark.parametrize("seed", range(10))
def test_fit_threshold_moves_from_its_prior_only_with_enough_questions(seed):
    rng = np.random.default_rng(seed)

    def fit(question_count):
        # The classes are symmetric around log-odds -2, which is therefore the best threshold.
        is_impossible = np.arange(question_count) % 2 == 0
        scores = sigmoid(rng.normal(np.where(is_impossible, 0, -4), 2))
        threshold = fit_threshold(scores, 1.0 - is_impossible, is_impossible, prior=0.5)
        return np.log(threshold / (1 - threshold))

    assert fit(20) == pytest.approx(0, abs=0.7)
    assert fit(20_000) == pytest.approx(-2, abs=0.4)


def test_fit_threshold_without_a_prior_rejects_few_answerable_questions():
    scores, zeros = np.linspace(0, 1, 201), np.zeros(201)
    assert fit_threshold(scores, zeros + 1, zeros.astype(bool)) == pytest.approx(0.975)


@pytest.mark.parametrize(
    "percent, count, expected",
    # Newcombe (1998), table I.
    [(100 * 81 / 263, 263, (25.53, 36.62)), (0, 20, (0, 16.11)), (100 / 29, 29, (0.61, 17.18))],
)
def test_compute_confidence_interval_matches_published_values(percent, count, expected):
    assert compute_confidence_interval(percent, count) == pytest.approx(expected, abs=0.01)
