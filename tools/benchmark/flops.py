"""How much a step multiplies, and how fast the machine can."""

import math
from collections.abc import Callable
from typing import Any

import tensorflow as tf
from tensorflow.python.framework import op_callbacks

from tools.benchmark.timing import compute_medians, time_interleaved

_PEAK_SIZE = 2048


def measure_peak_flops() -> float:
    """The rate of one large float32 product, as a graph or under XLA."""
    square = tf.random.normal((_PEAK_SIZE, _PEAK_SIZE))
    candidates = {
        str(xla): tf.function(lambda x: tf.reduce_sum(x @ x), jit_compile=xla)
        for xla in (False, True)
    }
    return (
        2
        * _PEAK_SIZE**3
        / min(compute_medians(time_interleaved(candidates, [square], [[square] * 5])).values())
    )


def count_matmul_flops(step: Callable[[Any], object], batch: Any) -> int:
    """Runs `step` eagerly, and counts the operations in its matrix products."""
    counts = []

    def count(kind: object, inputs: Any, attrs: Any, outputs: Any, *_: Any, **__: Any) -> None:
        if "MatMul" in str(kind):  # at times it is bytes
            options = dict(zip(attrs[::2], attrs[1::2], strict=True))
            is_transposed = options.get("transpose_a") or options.get("adj_x")
            depth = inputs[0].shape[-2 if is_transposed else -1]
            counts.append(2 * depth * math.prod(outputs[0].shape))

    op_callbacks.add_op_callback(count)
    try:
        step(tf.nest.map_structure(tf.constant, batch))
    finally:
        op_callbacks.remove_op_callback(count)
    return sum(counts)
