"""Strided convolution outputs that do not depend on how an example is padded."""

from keras import ops

from .depthwise import Padding
from .execution import supports_symbolic_tensors
from .indexing import argmax, gather_positions
from .types import Tensor


def subsample(x: Tensor, mask: Tensor, strides: int, span: int, padding: Padding) -> Tensor:
    """Selects from a convolution with stride 1 the outputs that one with `strides` computes.

    Each example has its own offset, since the grid of a strided convolution starts at the first
    real token and, with "same" padding, depends on the number of tokens.

    Args:
        x: The output with stride 1, `(batch, length, features)`.
        mask: The mask of the convolution's input.
        strides: The distance between the selected positions.
        span: The distance from the kernel's first tap to its last.
        padding: The padding of the convolution.

    Returns:
        `(batch, ceil(length / strides), features)`, zero past the end of `x`.
    """
    mask = ops.cast(mask, "int32")
    offsets = argmax(mask)
    if padding == "same":
        token_count = ops.shape(mask)[1] - argmax(ops.flip(mask, axis=1)) - offsets
        remainder = (token_count - 1) % strides
        offsets = offsets + span // 2 - ops.maximum(span - remainder, 0) // 2
    grid = ops.arange(0, ops.shape(x)[1], strides, dtype="int32")
    padded = ops.pad(x, [(0, 0), (0, strides - 1), (0, 0)])
    return gather_positions(padded, ops.expand_dims(offsets % strides, 1) + grid)


@supports_symbolic_tensors
def compute_output_mask(mask: Tensor, strides: int, span: int, padding: Padding) -> Tensor:
    """Returns the boolean mask of `subsample`'s output, from that of the convolution's input."""
    is_real = ops.expand_dims(ops.cast(mask, "int32"), -1)
    if padding == "valid" and span:
        is_real = is_real[:, span:] * is_real[:, :-span]
    return ops.squeeze(subsample(is_real, mask, strides, span, padding), -1) > 0
