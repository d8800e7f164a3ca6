"""Timing a forward and a backward pass, as a graph and under XLA."""

import time
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from tools.benchmark.timing import (
    compute_medians,
    format_duration,
    format_header,
    format_row,
    time_interleaved,
)

_ROUNDS = 3
_SECONDS_PER_ROUND = 0.1

# Keras says this of its own LSTM too.
warnings.filterwarnings("ignore", ".* does not support masking")


def format_comparison_header(subject: str) -> Iterator[str]:
    modes = (f"{side}, {mode}" for mode in ("graph", "XLA") for side in ("Ours", "Stock"))
    yield from format_header(subject, *modes, "Best against best")


def compare(
    name: str,
    ours: Callable[..., Any],
    stock: Callable[..., Any],
    inputs: Sequence[Any],
    options: Mapping[str, Any] | None = None,
    backward: bool = True,
) -> str:
    """A row of the table, for two functions of `inputs` that also take `options`."""
    tensors = [tf.constant(x) for x in inputs]
    candidates = {
        f"{side} {xla}": _make_runner(function, options or {}, xla, backward)
        for xla in (False, True)
        for side, function in (("ours", ours), ("stock", stock))
    }
    for candidate in candidates.values():
        candidate(tensors)
    start = time.perf_counter()
    candidate(tensors)
    calls = int(np.clip(_SECONDS_PER_ROUND / (time.perf_counter() - start), 1, 20))
    seconds = list(
        compute_medians(time_interleaved(candidates, [], [[tensors] * calls] * _ROUNDS)).values()
    )
    return format_row(
        name, *map(format_duration, seconds), f"{min(seconds[1::2]) / min(seconds[::2]):.2f}x"
    )


def normal(*shape: int) -> np.ndarray:
    return np.random.default_rng(shape).standard_normal(shape, "float32")


def mask(batch: int, length: int) -> np.ndarray:
    """Rows lack up to a tenth of their tokens."""
    return np.arange(length) < np.linspace(length, 0.9 * length, batch)[:, None]


def _make_runner(
    function: Any, options: Mapping[str, Any], xla: bool, backward: bool
) -> Callable[[Any], None]:
    @tf.function(jit_compile=xla, autograph=False)
    def run_passes(inputs: Any, options: Any) -> Any:
        floats = [x for x in inputs if x.dtype.is_floating]
        with tf.GradientTape() as tape:
            tape.watch(floats)
            outputs = tf.nest.flatten(function(*inputs, **options))
        weights = [weight.value for weight in getattr(function, "trainable_weights", [])]
        targets = [y for y in outputs if backward and y.dtype.is_floating]
        # Gradients that vary, since constant ones would be folded away.
        return outputs, targets and tape.gradient(targets, floats + weights, targets)

    tensors = {k: tf.constant(v) if isinstance(v, np.ndarray) else v for k, v in options.items()}

    def run(inputs: Any) -> None:
        run_passes(inputs, tensors)

    return run
