"""When a run validates, checkpoints and ends, and how long its steps take."""

import math
from typing import NamedTuple, Self

from keras_qa.training.recipe import Recipe

# The length of a run that states none.
_DEFAULT_EPOCHS, _MIN_DEFAULT_STEPS = 3, 60
# A run logs once an epoch, but within these step counts.
_MIN_LOG_INTERVAL, _MAX_LOG_INTERVAL = 20, 1000
# At least this many training steps per validation batch keep validation near a tenth of a run.
_STEPS_PER_VALIDATION_BATCH = 4
_DEFAULT_CHECKPOINT_SECONDS = 60.0
_LOG_COUNT_PER_BUDGET = 10
# A call includes compilation if it exceeds both this time and this multiple of the fastest call.
_MIN_COMPILATION_SECONDS, _MIN_COMPILATION_RATIO = 2.0, 20
# The first calls may all compile, each for another batch shape.
_MIN_CALL_COUNT = 8


class StepSchedule(NamedTuple):
    """The length and the intervals of a run. Validation and checkpoints happen at log entries.

    Attributes:
        total_steps: The step at which the run ends.
        budget_seconds: The time in steps after which it ends earlier.
        timeout_seconds: The wall time after which this process interrupts it.
        log_interval: The steps between log entries.
        log_seconds: The time in steps after which a log entry comes earlier.
        validation_interval: The minimum steps between validations, except for the last.
        checkpoint_seconds: The minimum wall time between checkpoints, except for the last.
    """

    total_steps: int
    budget_seconds: float
    timeout_seconds: float
    log_interval: int
    log_seconds: float
    validation_interval: int
    checkpoint_seconds: float

    @classmethod
    def from_recipe(cls, recipe: Recipe, steps_per_epoch: int, validation_count: int) -> Self:
        def round_up(steps: float) -> int:
            return math.ceil(steps / recipe.steps_per_call) * recipe.steps_per_call

        default_steps = max(_DEFAULT_EPOCHS * steps_per_epoch, _MIN_DEFAULT_STEPS)
        total_steps = recipe.steps or (recipe.epochs or 0) * steps_per_epoch or default_steps
        budget_seconds = recipe.budget_seconds or math.inf
        interval = min(max(steps_per_epoch, _MIN_LOG_INTERVAL), _MAX_LOG_INTERVAL)
        validation_steps = _STEPS_PER_VALIDATION_BATCH * validation_count / recipe.batch_size
        return cls(
            total_steps=round_up(total_steps),
            budget_seconds=budget_seconds,
            timeout_seconds=60 * (recipe.minutes or math.inf),
            log_interval=round_up(recipe.checkpoint_steps or interval),
            log_seconds=budget_seconds / _LOG_COUNT_PER_BUDGET,
            validation_interval=round_up(
                max(validation_steps, 0 if recipe.budget_seconds else interval)
            ),
            checkpoint_seconds=0.0 if recipe.checkpoint_steps else _DEFAULT_CHECKPOINT_SECONDS,
        )

    def get_completed_fraction(self, step: int, seconds: float) -> float:
        return min(max(step / self.total_steps, seconds / self.budget_seconds), 1.0)


class StepTimer:
    """Separates the time of training calls into steps and compilation.

    Keras does not report when a call traces or compiles, so such a call is recognized by its
    duration, and is counted like the fastest call.

    >>> timer = StepTimer()
    >>> for seconds in (40.0, 0.5, 30.0, 1.0):
    ...     timer.record(seconds)
    >>> timer.collect_step_seconds(force=True), timer.compilation_seconds
    (2.5, 69.0)
    """

    def __init__(self) -> None:
        self.compilation_seconds = 0.0
        self._fastest = math.inf
        self._call_count = 0
        self._pending: list[float] = []

    def record(self, seconds: float) -> None:
        self._pending.append(seconds)
        self._fastest = min(self._fastest, seconds)
        self._call_count += 1

    def collect_step_seconds(self, force: bool = False) -> float:
        """Returns the step time since the last collection. The first calls wait for `force`."""
        if self._call_count < _MIN_CALL_COUNT and not force:
            return 0.0
        limit = max(_MIN_COMPILATION_SECONDS, _MIN_COMPILATION_RATIO * self._fastest)
        step_seconds = sum(self._fastest if s > limit else s for s in self._pending)
        self.compilation_seconds += sum(self._pending) - step_seconds
        self._pending.clear()
        return step_seconds
