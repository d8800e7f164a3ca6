"""Keeping padding out of results. A mask is true, or 1, at real tokens; `None` masks nothing."""

from keras import ops

from .execution import supports_symbolic_tensors
from .types import Tensor

# Finite, so that a fully masked row gives no NaN, and small enough to add up in float32.
MASKED_LOGIT = -1e9


@supports_symbolic_tensors
def zero_padding(x: Tensor, mask: Tensor | None) -> Tensor:
    """Zeroes the rows of `x` `(batch, length, features)` that `mask` `(batch, length)` hides."""
    if mask is None:
        return x
    return x * ops.expand_dims(ops.cast(mask, x.dtype), -1)


@supports_symbolic_tensors
def mask_logits(logits: Tensor, mask: Tensor | None) -> Tensor:
    """Returns `logits` in float32, near `MASKED_LOGIT` where the broadcast `mask` is false."""
    logits = ops.cast(logits, "float32")
    if mask is None:
        return logits
    # Adding a small bias is cheaper than selecting among all the logits.
    return logits + (1.0 - ops.cast(mask, "float32")) * MASKED_LOGIT


@supports_symbolic_tensors
def masked_softmax(logits: Tensor, mask: Tensor | None) -> Tensor:
    """Softmax over the real keys, computed in float32.

    Args:
        logits: `(batch, ..., keys)`.
        mask: `(batch, keys)`.

    Returns:
        Weights with the shape and dtype of `logits`. A fully masked row is finite but arbitrary.

    >>> weights = masked_softmax(ops.zeros((1, 3)), ops.array([[True, True, False]]))
    >>> ops.convert_to_numpy(weights).tolist()
    [[0.5, 0.5, 0.0]]
    """
    if mask is not None:
        for _ in range(len(logits.shape) - 2):
            mask = ops.expand_dims(mask, 1)
    return ops.cast(ops.softmax(mask_logits(logits, mask)), logits.dtype)
