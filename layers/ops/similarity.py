"""Affinities between every context token and every question token."""

from keras import ops

from .execution import supports_symbolic_tensors
from .types import Tensor


@supports_symbolic_tensors
def dot_similarity(context: Tensor, question: Tensor) -> Tensor:
    """Returns the dot product of each pair of rows, `(batch, context_len, question_len)`."""
    return ops.matmul(context, ops.swapaxes(question, -1, -2))


@supports_symbolic_tensors
def trilinear_similarity(
    context: Tensor,
    question: Tensor,
    context_weights: Tensor,
    question_weights: Tensor,
    product_weights: Tensor,
) -> Tensor:
    """`w_c . c + w_q . q + w_x . (c * q)` for each pair of rows, without tiling either text.

    Args:
        context: `(batch, context_len, features)`.
        question: `(batch, question_len, features)`.
        context_weights: `w_c`, `(features,)`.
        question_weights: `w_q`, `(features,)`.
        product_weights: `w_x`, `(features,)`.

    Returns:
        `(batch, context_len, question_len)`.

    >>> context, question, weights = ops.array([[[2.0]]]), ops.array([[[3.0]]]), ops.ones((3, 1))
    >>> float(trilinear_similarity(context, question, *weights)[0, 0, 0])
    11.0
    """
    # c . (w_x * q + w_c) folds two terms into one matmul; the rest reads only the shorter text.
    pair_terms = dot_similarity(context, question * product_weights + context_weights)
    return pair_terms + ops.expand_dims(ops.sum(question * question_weights, axis=-1), 1)


@supports_symbolic_tensors
def unit_rows(x: Tensor) -> Tensor:
    """Scales each row to length 1, so that dot products are cosines. Zero rows stay zero."""
    upcast = ops.cast(x, "float32")
    return ops.cast(
        upcast * ops.rsqrt(ops.sum(upcast * upcast, -1, keepdims=True) + 1e-12), x.dtype
    )
