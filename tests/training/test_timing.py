import pytest

from keras_qa.training import FINE_TUNING
from keras_qa.training.timing import StepSchedule, StepTimer


@pytest.mark.parametrize(
    "settings, steps_per_epoch, expected",
    [
        ({}, 2, 60),
        ({}, 100, 300),
        ({"epochs": 1.5}, 2, 3),
        ({"steps": 9, "steps_per_call": 4}, 2, 12),
    ],
)
def test_step_schedule_total_steps(settings, steps_per_epoch, expected):
    schedule = StepSchedule.from_recipe(FINE_TUNING.replace(settings), steps_per_epoch, 20)
    assert schedule.total_steps == expected


def test_step_schedule_spaces_validations_by_their_cost():
    small, large = (StepSchedule.from_recipe(FINE_TUNING, 50, count) for count in (16, 1600))
    assert (small.validation_interval, large.validation_interval) == (50, 400)


def test_step_schedule_ends_at_the_budget_or_the_last_step():
    recipe = FINE_TUNING.replace({"steps": 100, "budget_seconds": 10})
    get_fraction = StepSchedule.from_recipe(recipe, 5, 0).get_completed_fraction
    assert [get_fraction(50, 1), get_fraction(5, 8), get_fraction(5, 11)] == [0.5, 0.8, 1]


def test_step_timer_excludes_early_and_late_compilations():
    timer, totals = StepTimer(), [0.0]
    for seconds in [90, 80, 85, *[0.125, 1] * 10, 70, 0.125]:
        timer.record(seconds)
        totals.append(totals[-1] + timer.collect_step_seconds())
    assert totals[-1] == max(totals) == 15 * 0.125 + 10
    assert timer.compilation_seconds == 325 - 4 * 0.125
