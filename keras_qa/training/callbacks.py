"""The callbacks of a run, which is a single epoch of `fit`."""

import dataclasses
import logging
import math
import time
from collections.abc import Mapping
from typing import Any

import keras
import tqdm

from keras_qa.evaluation.calibration import Calibration
from keras_qa.models import QuestionAnswerer, StableOptimizer
from keras_qa.training.checkpoint import Checkpoint, Progress, assign_variables, read_variables
from keras_qa.training.recipe import Recipe
from keras_qa.training.run_directory import RunDirectory
from keras_qa.training.timing import StepSchedule, StepTimer
from keras_qa.training.validation import Validator

logger = logging.getLogger(__name__)

# On JAX, each assignment of the learning rate synchronizes all variables, so changes below this
# fraction of the peak are skipped.
_LEARNING_RATE_RESOLUTION = 0.005


class CheckpointCallback(keras.callbacks.Callback):
    """Advances a run's checkpoint: it logs, validates, saves, and stops `fit` on schedule.

    Args:
        qa: The compiled model.
        checkpoint: The checkpoint to start from.
        run_directory: Receives the checkpoints and the logs.
        schedule: The length and the intervals of the run.
        validator: Scores the model, if there is validation data.
        questions_per_step: The mean number of questions in a batch.
    """

    def __init__(
        self,
        qa: QuestionAnswerer,
        checkpoint: Checkpoint,
        run_directory: RunDirectory,
        schedule: StepSchedule,
        validator: Validator | None,
        questions_per_step: float,
    ) -> None:
        super().__init__()
        self.qa, self.checkpoint, self.progress = qa, checkpoint, checkpoint.progress
        self.run_directory, self.schedule, self.validator = run_directory, schedule, validator
        self.questions_per_step = questions_per_step
        self.timer = StepTimer()

    @property
    def completed_fraction(self) -> float:
        return self.schedule.get_completed_fraction(self.progress.step, self.progress.seconds)

    def evaluate_initial_model(self) -> None:
        """Makes the current weights the baseline that training must beat."""
        if self.validator and self.progress.step == 0:
            self.progress.before = self._validate(self.validator)
            logger.info("Before training: %s", _format_metrics(self.progress.before))

    def restore_state(self, use_ema_weights: bool) -> None:
        """Assigns the variables of the checkpoint that the run started from, if it has any."""
        if self.checkpoint.state:
            assign_variables(self._get_variables(), self.checkpoint.state)
            self._get_stable_optimizer().set_ema_weights(use_ema_weights)
            self.checkpoint.state = {}

    def restore_best_model(self) -> None:
        if best := self.progress.best:
            assign_variables(self.qa.trainable_variables, self.checkpoint.best)
            slope, intercept = best["calibration"]
            self.qa.set_calibration(Calibration(slope, intercept, best["no_answer_threshold"]))
            self.qa.preprocessor.max_answer_length = best["max_answer_length"]

    def on_train_begin(self, logs: Any = None) -> None:
        self.restore_state(use_ema_weights=False)
        self._start_time = self._checkpoint_time = time.monotonic()
        self._logged = dataclasses.replace(self.progress)

    def on_train_batch_begin(self, batch: int, logs: Any = None) -> None:
        self._batch_start_time = time.monotonic()

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        progress, schedule, now = self.progress, self.schedule, time.monotonic()
        progress.step += self.qa.steps_per_execution
        self.timer.record(now - self._batch_start_time)
        progress.seconds += self.timer.collect_step_seconds()
        is_last = self.completed_fraction == 1 or now - self._start_time > schedule.timeout_seconds
        if (
            is_last
            or progress.step - self._logged.step >= schedule.log_interval
            or progress.seconds - self._logged.seconds >= schedule.log_seconds
        ):
            progress.seconds += self.timer.collect_step_seconds(force=True)
            is_last = is_last or self.completed_fraction == 1
            self._end_interval(logs, is_last)
        self.qa.stop_training = is_last

    def _end_interval(self, logs: Mapping[str, float], is_last: bool) -> None:
        # On JAX, reading `self.model` first brings the variables up to date.
        model, progress, metrics = self.model, self.progress, {}
        is_due = progress.step - progress.validated_step >= self.schedule.validation_interval
        if self.validator and (is_last or is_due):
            self._get_stable_optimizer().set_ema_weights(True)
            metrics, progress.validated_step = self._validate(self.validator), progress.step
            self._get_stable_optimizer().set_ema_weights(False)
        model.reset_metrics()

        question_count = (progress.step - self._logged.step) * self.questions_per_step
        train_metrics = {
            "questions_per_second": question_count / (progress.seconds - self._logged.seconds),
            "learning_rate": float(keras.ops.convert_to_numpy(model.optimizer.learning_rate)),
            **logs,
        }
        progress.history.append(
            {"step": progress.step, "seconds": progress.seconds, **train_metrics}
            | {f"val_{name}": value for name, value in metrics.items()}
        )
        self._logged = dataclasses.replace(progress)
        is_due = time.monotonic() - self._checkpoint_time >= self.schedule.checkpoint_seconds
        if self.run_directory.is_chief and (is_last or is_due):
            state = read_variables(self._get_variables())
            Checkpoint(progress, state, self.checkpoint.best).save(
                self.run_directory.checkpoint_path
            )
            self._checkpoint_time = time.monotonic()
        self.run_directory.log_scalars("train", progress.step, train_metrics)
        self.run_directory.log_scalars("validation", progress.step, metrics)
        logger.info(
            "Step %d at %.1f s: %s%s",
            progress.step,
            progress.seconds,
            _format_metrics(train_metrics),
            f"; on validation {_format_metrics(metrics)}" if metrics else "",
        )

    def _validate(self, validator: Validator) -> dict[str, float]:
        result, best = validator(), self.progress.best
        metrics = {"exact_match": result.exact_match, "f1": result.f1}
        best_f1 = best["scores"]["f1"] if best else -math.inf
        # Among trained weights a tie goes to the later ones, but the initial ones must be beaten.
        if result.f1 > best_f1 or (result.f1 == best_f1 and best and best["step"]):
            self.checkpoint.best = read_variables(self.qa.trainable_variables)
            self.progress.best = {
                "step": self.progress.step,
                "scores": metrics,
                "calibration": [result.calibration.slope, result.calibration.intercept],
                "no_answer_threshold": result.calibration.no_answer_threshold,
                "max_answer_length": self.qa.max_answer_length,
            }
        return metrics

    def _get_variables(self) -> list[keras.Variable]:
        return [*self.qa.variables, *self.qa.optimizer.variables]

    def _get_stable_optimizer(self) -> StableOptimizer:
        optimizer = self.qa.optimizer
        is_scaled = isinstance(optimizer, keras.optimizers.LossScaleOptimizer)
        return optimizer.inner_optimizer if is_scaled else optimizer


class TimeBudgetScheduler(keras.callbacks.Callback):
    """`LinearWarmupAndDecay` for a run whose last step depends on the clock."""

    def __init__(self, recipe: Recipe, schedule: StepSchedule, progress: Progress) -> None:
        super().__init__()
        self.recipe, self.schedule, self.progress = recipe, schedule, progress
        self._factor = math.inf

    def on_train_batch_begin(self, batch: int, logs: Any = None) -> None:
        step, seconds = self.progress.step, self.progress.seconds
        warmup = min((step + 1) / max(self.recipe.warmup_steps, 1), 1.0)
        factor = warmup * (1 - self.schedule.get_completed_fraction(step, seconds))
        if abs(factor - self._factor) >= _LEARNING_RATE_RESOLUTION:
            self.model.optimizer.learning_rate = factor * self.recipe.learning_rate
            self._factor = factor


class ProgressBar(keras.callbacks.Callback):
    """Shows one bar for the whole run on standard error."""

    def __init__(self, schedule: StepSchedule, progress: Progress) -> None:
        super().__init__()
        self.schedule, self.progress = schedule, progress

    def on_train_begin(self, logs: Any = None) -> None:
        has_budget = self.schedule.budget_seconds < math.inf
        self.bar = tqdm.tqdm(
            initial=self.progress.step,
            total=None if has_budget else self.schedule.total_steps,
            unit="step",
            mininterval=1,
            smoothing=0.02,
        )

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self.bar.set_postfix(loss=f"{logs['loss']:.3f}", f1=f"{logs['f1']:.1f}", refresh=False)
        self.bar.update(self.progress.step - self.bar.n)

    def on_train_end(self, logs: Any = None) -> None:
        self.bar.close()


def _format_metrics(metrics: Mapping[str, float]) -> str:
    return ", ".join(f"{name} {value:.5g}" for name, value in metrics.items())
