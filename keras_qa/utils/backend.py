"""Backend checks, and TensorFlow, which is optional when training on prepared arrays."""

from typing import Any

import keras


class _MissingModule:
    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise ImportError(
            "Reading text needs tensorflow and tensorflow-text. Without them, train on the "
            "directory that `keras-qa prepare` writes."
        )


try:
    import tensorflow as tf
    import tensorflow_text
except ModuleNotFoundError:
    tf = tensorflow_text = _MissingModule()

__all__ = ["get_replica_count", "is_tensorflow_backend", "tensorflow_text", "tf"]


def is_tensorflow_backend() -> bool:
    return keras.backend.backend() == "tensorflow"


def get_replica_count(model: keras.Model) -> int:
    """Returns the number of replicas that share a batch of `model`."""
    if is_tensorflow_backend():
        return model.distribute_strategy.num_replicas_in_sync
    distribution = keras.distribution.distribution()
    return 1 if distribution is None else distribution.num_model_replicas
