"""A training run, from examples to a preset."""

import concurrent.futures
import contextlib
import logging
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import keras
import numpy as np

from keras_qa.batching import tf_dataset
from keras_qa.batching.features import TokenizedDataset
from keras_qa.batching.packing import Batch, PackedBatcher
from keras_qa.data import Example
from keras_qa.models import QuestionAnswerer
from keras_qa.training.builders import build_training_batcher, compile_model
from keras_qa.training.callbacks import CheckpointCallback, ProgressBar, TimeBudgetScheduler
from keras_qa.training.checkpoint import Progress
from keras_qa.training.distribution import Cluster, distribution_scope
from keras_qa.training.example_source import Examples, ExampleSource
from keras_qa.training.recipe import Recipe
from keras_qa.training.run_directory import RunDirectory
from keras_qa.training.run_inputs import RunInputs, resolve_inputs
from keras_qa.training.timing import StepSchedule
from keras_qa.training.validation import build_validator
from keras_qa.training.warm_start import warm_start_reader
from keras_qa.utils.backend import is_tensorflow_backend

logger = logging.getLogger(__name__)

# Fine-tuning raises `max_answer_length` to this quantile of the training answers' lengths.
_ANSWER_LENGTH_QUANTILE = 0.98


class TrainingResult(NamedTuple):
    """The outcome of `train`.

    Attributes:
        model: The best model in float32, as the output directory stores it.
        before: The validation `exact_match` and `f1` of the preset that was fine-tuned.
        after: Those of `model`, if there is validation data.
        best_step: The step of `model`. It is 0 if training did not beat the preset.
        validation_count: The number of validation questions.
    """

    model: QuestionAnswerer
    before: dict[str, float] | None
    after: dict[str, float] | None
    best_step: int
    validation_count: int


def train(
    recipe: Recipe,
    examples: Examples | str | Path,
    output: str | Path,
    validation: Sequence[Example] | None = None,
    preset: str | Path | None = None,
    progress: bool = False,
    overwrite: bool = False,
) -> TrainingResult:
    """Trains a model, and saves the best one to `output` as a preset. The same call resumes.

    Args:
        recipe: The settings, such as `FINE_TUNING` or `get_recipe(name)`.
        examples: The training examples, a list of them for each of several files, or a directory
            that `prepare` wrote.
        output: A new or empty directory, or that of this run.
        validation: Selects the best weights. By default, documents are held out of `examples`.
        preset: The model to start from. If `recipe` describes a model, only its weights are used.
        progress: Whether to show a progress bar on standard error.
        overwrite: Whether `output` may contain other files, or a different run, which is discarded.
    """
    if recipe.model is None and preset is None:
        raise ValueError("Pass a `recipe` that describes a model, or a `preset` to fine-tune.")
    with contextlib.ExitStack() as stack:
        with distribution_scope() as cluster:
            run_directory = stack.enter_context(RunDirectory(output, overwrite, cluster.is_chief))
            inputs = resolve_inputs(recipe, examples, validation, preset, run_directory)
            final = _run_training(inputs, run_directory, cluster, progress and cluster.is_chief)
            cluster.wait_for_workers()
        # Loading drops the optimizer, the replicas, mixed precision and frozen variables.
        qa = QuestionAnswerer.from_preset(run_directory.path)
        if recipe.litert and cluster.is_chief and is_tensorflow_backend():
            _add_litert_model(qa, run_directory.path)
    best = final.best or {"scores": None, "step": final.step}
    validation_count = inputs.data_source.validation_count
    return TrainingResult(qa, final.before, best["scores"], best["step"], validation_count)


def _run_training(
    inputs: RunInputs, run_directory: RunDirectory, cluster: Cluster, show_progress: bool
) -> Progress:
    recipe, data_source = inputs.recipe, inputs.data_source
    checkpoint = run_directory.load_checkpoint()
    cluster.validate_start(checkpoint.progress.step, recipe)
    keras.utils.set_random_seed(recipe.seed)
    qa = inputs.build_initial_model()
    if inputs.is_fine_tuning and isinstance(data_source, ExampleSource):
        dataset = data_source.build_fine_tuning_dataset(qa)
    else:
        dataset = data_source.build_train_dataset(qa.preprocessor, qa.supports_no_answer)
    batcher = build_training_batcher(qa, recipe, dataset)
    has_weights = inputs.preset_directory or checkpoint.state
    if recipe.model and recipe.model.reader_from and not has_weights:
        warm_start_reader(recipe.model.reader_from, qa, batcher)
    schedule = StepSchedule.from_recipe(recipe, len(batcher), data_source.validation_count)
    compile_model(qa, recipe, schedule.total_steps, dataset.soft_targets is not None)
    qa.build_optimizer()

    validator = build_validator(qa, data_source, recipe.batch_size, cluster.is_chief)
    questions_per_step = len(dataset.spans) / len(batcher)
    callback = CheckpointCallback(
        qa, checkpoint, run_directory, schedule, validator, questions_per_step
    )
    if inputs.is_fine_tuning:
        callback.evaluate_initial_model()
        _raise_max_answer_length(qa, dataset)
    _fit_model(qa, recipe, batcher, callback, show_progress)
    callback.restore_best_model()
    run_directory.save_results(qa, callback.progress)
    return callback.progress


def _raise_max_answer_length(qa: QuestionAnswerer, dataset: TokenizedDataset) -> None:
    first, last = dataset.spans[:, 0].T
    if (lengths := (last - first + 1)[first >= 0]).size:
        required_length = math.ceil(np.quantile(lengths, _ANSWER_LENGTH_QUANTILE))
        qa.preprocessor.max_answer_length = max(qa.max_answer_length, required_length)


def _fit_model(
    qa: QuestionAnswerer,
    recipe: Recipe,
    batcher: PackedBatcher,
    callback: CheckpointCallback,
    show_progress: bool,
) -> None:
    schedule, progress = callback.schedule, callback.progress
    budget = f" or {recipe.budget_seconds:g} s" if recipe.budget_seconds else ""
    logger.info(
        "Training for %d steps%s, with %d steps per epoch.",
        schedule.total_steps,
        budget,
        len(batcher),
    )
    if progress.step:
        logger.info("Resuming from step %d", progress.step)
    if callback.completed_fraction == 1:
        callback.restore_state(use_ema_weights=True)
        return

    callbacks: list[keras.callbacks.Callback] = [callback]
    if recipe.budget_seconds and recipe.schedule == "linear":
        callbacks.append(TimeBudgetScheduler(recipe, schedule, progress))
    if show_progress:
        callbacks.append(ProgressBar(schedule, progress))
    if is_tensorflow_backend():
        batches = tf_dataset.make_infinite_dataset(batcher, progress.step)
    else:
        batches = _prefetch_batches(batcher.iterate_batches(progress.step))
    remaining_steps = schedule.total_steps - progress.step
    qa.fit(batches, steps_per_epoch=remaining_steps, callbacks=callbacks, verbose=0)
    logger.info(
        "Trained %d steps in %.1f s, at %.0f questions per second. Compiling took another %.0f s.",
        progress.step,
        progress.seconds,
        progress.step * callback.questions_per_step / progress.seconds,
        callback.timer.compilation_seconds,
    )
    if callback.completed_fraction < 1:
        logger.info(
            "Reached minutes=%g at step %d. Rerun the command to resume.",
            recipe.minutes,
            progress.step,
        )


def _prefetch_batches(batches: Iterator[Batch]) -> Iterator[Batch]:
    """Builds the next batch in a thread while the device runs a step. `batches` is infinite."""
    with concurrent.futures.ThreadPoolExecutor(max_workers=1) as executor:
        future = executor.submit(next, batches)
        while True:
            batch, future = future.result(), executor.submit(next, batches)
            yield batch


def _add_litert_model(qa: QuestionAnswerer, directory: Path) -> None:
    from keras_qa import export

    logger.info("Converting the model to LiteRT.")
    try:
        export.add_litert_model(directory, qa)
    except ValueError as error:
        logger.warning("The preset has no LiteRT model, so it runs on TensorFlow: %s", error)
