"""A loop over batches, inside a TensorFlow graph."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from keras_qa.utils.backend import tf

# The token count of a batch. Larger batches exceed the CPU's cache and are no faster.
_BATCH_TOKENS = 2048


def round_up_length(length: tf.Tensor, step: int = 16) -> tf.Tensor:
    """Rounds up to a multiple of `step`, since oneDNN generates code for each new shape."""
    return (tf.maximum(length - 1, 0) // step + 1) * step


def map_length_sorted_batches(
    function: Callable[[tf.Tensor], tuple[tf.Tensor, ...]],
    lengths: tf.Tensor,
    specs: tuple[tf.TensorSpec, ...],
) -> tuple[tf.Tensor, ...]:
    """Calls `function` on the indices of items of similar length, and concatenates its results."""
    lengths, order = tf.math.top_k(lengths, tf.size(lengths))

    def run_batch(start: tf.Tensor, results: list[tf.TensorArray]) -> tuple[Any, ...]:
        size = tf.maximum(_BATCH_TOKENS // lengths[start], 1)
        values = function(order[start : start + size])
        return start + size, [r.write(r.size(), v) for r, v in zip(results, values, strict=True)]

    # Each array starts with an empty item, so that `concat` works even if the loop never runs.
    results = [
        tf.TensorArray(
            s.dtype, 0, dynamic_size=True, element_shape=s.shape, infer_shape=False
        ).write(0, tf.zeros([0, *s.shape[1:]], s.dtype))
        for s in specs
    ]
    _, results = tf.while_loop(
        lambda start, _: start < tf.size(order), run_batch, (0, results), parallel_iterations=2
    )
    return tuple(result.concat() for result in results)
