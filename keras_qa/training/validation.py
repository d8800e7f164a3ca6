"""Scores a model on held-out data, without modifying it."""

import functools
import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple

from keras_qa.batching import tf_dataset
from keras_qa.batching.packing import PackedBatcher
from keras_qa.data import Example
from keras_qa.evaluation.calibration import Calibration
from keras_qa.models import QuestionAnswerer
from keras_qa.training.data_source import DataSource
from keras_qa.utils.backend import get_replica_count, is_tensorflow_backend

logger = logging.getLogger(__name__)


class ValidationResult(NamedTuple):
    """Metrics in percent, and the calibration to store with the validated weights."""

    exact_match: float
    f1: float
    calibration: Calibration


Validator = Callable[[], ValidationResult]


def build_validator(
    qa: QuestionAnswerer, data_source: DataSource, batch_size: int, is_chief: bool
) -> Validator | None:
    """Validates on text where the data and the backend allow it, and otherwise on tokens."""
    if data_source.validation and is_tensorflow_backend():
        return functools.partial(_validate_text, qa, data_source.validation) if is_chief else None
    dataset = data_source.build_validation_dataset(qa.preprocessor, qa.supports_no_answer)
    if dataset is None:
        logger.info("There is no validation data, so the run keeps its last weights.")
        return None
    batcher = PackedBatcher(
        dataset, batch_size, shuffle=False, replicas=get_replica_count(qa), max_buckets=1
    )
    return functools.partial(_validate_tokens, qa, batcher)


def _validate_text(qa: QuestionAnswerer, examples: Sequence[Example]) -> ValidationResult:
    metrics, calibration = qa.compute_calibration(examples)
    return ValidationResult(metrics["exact_match"], metrics["f1"], calibration)


def _validate_tokens(qa: QuestionAnswerer, batcher: PackedBatcher) -> ValidationResult:
    is_tensorflow = is_tensorflow_backend()
    batches = tf_dataset.make_epoch_dataset(batcher) if is_tensorflow else batcher.iterate_epoch()
    logs = qa.evaluate(batches, steps=len(batcher), verbose=0, return_dict=True)
    slope, intercept = qa.calibration
    calibration = Calibration(slope, intercept, qa.no_answer_threshold)
    return ValidationResult(logs["exact_match"], logs["f1"], calibration)
