"""Data parallelism over the devices and hosts of a run."""

import contextlib
import json
import os
from collections.abc import Iterator
from typing import NamedTuple

import keras

from keras_qa.training.recipe import Recipe
from keras_qa.utils.backend import is_tensorflow_backend, tf


class Cluster(NamedTuple):
    """This worker's role. All workers compute the same weights, and only the chief writes."""

    is_chief: bool = True
    worker_count: int = 1

    def validate_start(self, step: int, recipe: Recipe) -> None:
        """Raises unless all workers start at the same step and will stop at the same step."""
        if self.worker_count == 1:
            return
        if recipe.minutes or recipe.budget_seconds:
            raise ValueError(
                "`minutes` and `budget_seconds` need a single host, since the workers' clocks "
                "differ. Set `steps` instead."
            )
        if set(_gather_from_replicas(step)) != {step}:
            raise ValueError("The workers' checkpoints differ. Use one shared output directory.")

    def wait_for_workers(self) -> None:
        """A barrier. TensorFlow treats a worker that exits before the others as failed."""
        if self.worker_count > 1:
            _gather_from_replicas(0)


@contextlib.contextmanager
def distribution_scope() -> Iterator[Cluster]:
    """Replicates the models built inside over all devices, unless a strategy is already set."""
    if not is_tensorflow_backend():
        with _get_data_parallel_scope():
            yield Cluster()
        return
    with contextlib.ExitStack() as stack:
        if not tf.distribute.has_strategy():
            if _read_tf_config().get("cluster"):
                stack.enter_context(tf.distribute.MultiWorkerMirroredStrategy().scope())
            elif len(tf.config.list_logical_devices("GPU")) > 1:
                stack.enter_context(tf.distribute.MirroredStrategy().scope())
        strategy = tf.distribute.get_strategy()
        resolver = strategy.cluster_resolver
        jobs = resolver.cluster_spec().as_dict() if resolver else {}
        count = len(jobs.get("chief", [])) + len(jobs.get("worker", []))
        yield Cluster(strategy.extended.should_checkpoint, count) if count else Cluster()


def _gather_from_replicas(number: int) -> list[int]:
    strategy = tf.distribute.get_strategy()
    values = strategy.experimental_distribute_values_from_function(lambda _: tf.constant([number]))
    return strategy.gather(values, axis=0).numpy().tolist()


def _get_data_parallel_scope() -> contextlib.AbstractContextManager[None]:
    distribution = keras.distribution.distribution()
    if distribution is not None and distribution.num_processes > 1:
        raise ValueError("On several hosts, `train` needs the TensorFlow backend and TF_CONFIG.")
    if distribution is None and len(keras.distribution.list_devices()) > 1:
        return keras.distribution.DataParallel().scope()
    return contextlib.nullcontext()


def _read_tf_config() -> dict[str, object]:
    try:
        return dict(json.loads(os.environ.get("TF_CONFIG") or "{}"))
    except (ValueError, TypeError) as error:
        raise ValueError(f"TF_CONFIG is not a JSON object: {error}") from None
