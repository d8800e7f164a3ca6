"""The metrics that `fit` and `evaluate` log."""

from collections.abc import Iterable, Mapping
from typing import Any

import keras
from keras import ops

from keras_qa.layers.ops import span_f1
from keras_qa.layers.ops.types import Tensor

SPAN_METRIC_NAMES = ("f1", "exact_match")


class RunningMeans:
    """One `keras.metrics.Mean` for each name."""

    def __init__(self, names: Iterable[str]) -> None:
        self.metrics = [keras.metrics.Mean(name) for name in names]

    def update_state(self, values: Mapping[str, Tensor], sample_weight: Tensor | None) -> None:
        for metric in self.metrics:
            metric.update_state(values[metric.name], sample_weight)


def compute_span_metrics(labels: dict[str, Tensor], span: Tensor) -> dict[str, Tensor]:
    """Returns each question's `f1` and `exact_match` in percent, against its closest answer.

    They approximate SQuAD's text metrics: words are the tokenizer's, and each window is scored
    separately.
    """
    scores = [
        ops.where(ops.all(span == gold, axis=-1), 1.0, span_f1(labels["word_ids"], span, gold))
        for gold in ops.unstack(labels["spans"], axis=1)
    ]
    best = ops.max(ops.stack(scores), axis=0)
    return {"f1": 100 * best, "exact_match": 100 * ops.cast(best > 0.9999, "float32")}


def resolve_monitor_mode(callback: Any) -> None:
    """Sets `mode="max"` on a callback that monitors a span metric with `mode="auto"`.

    Keras infers the direction only for its own compiled metrics.
    """
    metric_name = str(getattr(callback, "monitor", "")).removeprefix("val_")
    if metric_name in SPAN_METRIC_NAMES and getattr(callback, "mode", None) == "auto":
        callback.mode = "max"
