"""How an op is executed: symbolically, under XLA, on a GPU, or in a TensorFlow-only graph."""

import contextlib
import contextvars
import functools
from collections.abc import Callable, Iterator
from typing import Any, ParamSpec, TypeVar

import keras

P = ParamSpec("P")
R = TypeVar("R")

_allows_tensorflow_kernels = contextvars.ContextVar("allows_tensorflow_kernels", default=False)


def is_xla_context() -> bool:
    """Whether XLA compiles the current computation, and so fuses element-wise steps."""
    if keras.backend.backend() == "tensorflow":
        import tensorflow as tf

        return tf.__internal__.get_enclosing_xla_context() is not None
    return keras.backend.backend() == "jax"


def has_gpu() -> bool:
    """Whether the backend places computations on a GPU by default."""
    backend = keras.backend.backend()
    if backend == "tensorflow":
        import tensorflow as tf

        return bool(tf.config.get_visible_devices("GPU"))
    if backend == "jax":
        import jax

        return jax.default_backend() == "gpu"
    if backend == "torch":
        import torch

        return torch.cuda.is_available()
    return False


def is_cpu_xla_context() -> bool:
    """Whether XLA compiles the current computation for a CPU, where some ops take another form."""
    return is_xla_context() and not has_gpu()


@contextlib.contextmanager
def tensorflow_kernels_scope() -> Iterator[None]:
    """Lets layers called inside it use kernels that only TensorFlow's own runtime has.

    `Recurrent` then runs `BlockLSTM`, which is faster than a loop on small batches. A graph that
    is traced in this scope exports as a SavedModel, but does not convert to LiteRT or ONNX.
    """
    token = _allows_tensorflow_kernels.set(True)
    try:
        yield
    finally:
        _allows_tensorflow_kernels.reset(token)


def can_use_tensorflow_kernels() -> bool:
    is_tensorflow = keras.backend.backend() == "tensorflow"
    return _allows_tensorflow_kernels.get() and is_tensorflow and not is_xla_context()


def supports_symbolic_tensors(function: Callable[P, R]) -> Callable[P, R]:
    """Lets `function` take `KerasTensor`s, as one node of a functional model.

    The function's body then only ever sees backend tensors, so it may read dynamic shapes and
    define gradients.
    """

    class Node(keras.Operation):
        def call(self, *args: Any, **kwargs: Any) -> R:
            return function(*args, **kwargs)

    Node.__name__ = function.__name__.title().replace("_", "")
    keras.saving.register_keras_serializable(package="keras_qa.ops")(Node)

    @functools.wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> R:
        if any(map(keras.backend.is_keras_tensor, keras.tree.flatten((args, kwargs)))):
            return Node()(*args, **kwargs)
        return function(*args, **kwargs)

    return wrapper
