"""Finding and gathering positions with ops that LiteRT and ONNX have."""

import keras
from keras import ops

from .types import Tensor


def argmax(x: Tensor) -> Tensor:
    """Returns the int32 index of the first maximum along the last axis."""
    if keras.backend.backend() != "tensorflow":
        return ops.argmax(x, axis=-1)
    import tensorflow as tf

    # `ops.argmax` orders -0.0 before 0.0 with a bitwise op that neither converter supports.
    return tf.argmax(x, axis=-1, output_type=tf.int32)


def gather_positions(x: Tensor, positions: Tensor) -> Tensor:
    """Returns `x[i, positions[i]]` for each example `i`.

    Args:
        x: `(batch, length, features)`.
        positions: Int32 `(batch, ...)`.

    Returns:
        `(batch, ..., features)`.
    """
    batch, length, feature_dim = ops.shape(x)
    offsets = ops.arange(batch, dtype="int32") * length
    offsets = ops.reshape(offsets, (-1,) + (1,) * (len(positions.shape) - 1))
    return ops.take(ops.reshape(x, (-1, feature_dim)), offsets + positions, axis=0)
