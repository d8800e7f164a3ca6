"""Dropout and sampling."""

import math

import keras
from keras import ops

from .execution import is_cpu_xla_context, supports_symbolic_tensors
from .types import Tensor

# Odd 32-bit multipliers whose bits mix well, written as signed integers.
_MULTIPLIERS = (-1640531535, 2146121005, -2073254261)


@supports_symbolic_tensors
def dropout(
    x: Tensor,
    rate: float,
    seed: keras.random.SeedGenerator | int,
    shared_axes: tuple[int, ...] = (),
    rescale: bool = True,
) -> Tensor:
    """Zeroes each element with probability `rate`. Call it in training only.

    Args:
        x: Any float tensor.
        rate: The probability of dropping, in [0, 1).
        seed: A generator for a new mask at each call, or an integer for a fixed one.
        shared_axes: Axes along which one draw is reused. For `(batch, length, features)`,
            `(2,)` drops whole tokens and `(1, 2)` whole examples.
        rescale: Whether survivors are divided by `1 - rate`.

    >>> sorted(set(ops.convert_to_numpy(dropout(ops.ones((100,)), 0.5, seed=0)).tolist()))
    [0.0, 2.0]
    """
    if not 0 <= rate < 1:
        raise ValueError(f"A dropout rate must be in [0, 1). Received: {rate}")
    if rate == 0:
        return x
    shape = [1 if axis in shared_axes else size for axis, size in enumerate(ops.shape(x))]
    keep = ops.cast(_uniform(shape, seed) >= rate, x.dtype)
    return x * (keep / (1 - rate) if rescale else keep)


@supports_symbolic_tensors
def sample_position(logits: Tensor, seed: keras.random.SeedGenerator | int) -> Tensor:
    """Draws an int32 index from the softmax over the last axis of float32 `logits`."""
    uniform = ops.clip(_uniform(list(ops.shape(logits)), seed), 1e-10, 1 - 1e-7)
    return ops.argmax(logits - ops.log(-ops.log(uniform)), axis=-1)


@supports_symbolic_tensors
def log_probability(logits: Tensor, positions: Tensor) -> Tensor:
    """The log-softmax of `logits` `(..., length)` at `positions` `(...)`."""
    chosen = ops.arange(ops.shape(logits)[-1], dtype="int32") == ops.expand_dims(
        ops.cast(positions, "int32"), -1
    )
    return ops.sum(ops.where(chosen, ops.log_softmax(logits), 0.0), axis=-1)


def _uniform(shape: list[Tensor], seed: keras.random.SeedGenerator | int) -> Tensor:
    if not is_cpu_xla_context():
        return keras.random.uniform(shape, seed=seed, dtype="float32")
    # XLA's generator costs a CPU more than the layer it serves. A hash of each element's index
    # fuses into the loop that uses it.
    state = ops.array([seed, 0]) if isinstance(seed, int) else seed.next()
    stream, counter = ops.unstack(ops.cast(state, "int32"))
    keys = _hash(_hash(stream) + counter)
    # Axis by axis: TensorFlow would compile one range of all the indices into a huge constant.
    for axis, size in enumerate(shape):
        stride = math.prod(shape[axis + 1 :])
        keys = keys[..., None] + ops.arange(size, dtype="int32") * stride * _MULTIPLIERS[0]
    return ops.cast(_hash(keys), "float32") / 2.0**32 + 0.5


def _hash(x: Tensor) -> Tensor:
    for multiplier in _MULTIPLIERS[1:]:
        high_half = ops.bitwise_and(ops.right_shift(x, 16), 0xFFFF)
        x = ops.bitwise_xor(x, high_half) * multiplier
    return x
