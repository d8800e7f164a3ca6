"""The five named layers at the papers' sizes, against the same equations in stock layers."""

from collections.abc import Iterator
from typing import Any

import keras
import numpy as np

from keras_qa import layers
from tools.benchmark.baselines import stock_layers
from tools.benchmark.forward_backward import compare, format_comparison_header, mask, normal

_BATCH = 16


def run() -> Iterator[str]:
    """Yields a Markdown table."""
    keras.utils.set_random_seed(0)
    yield from format_comparison_header("Layer, length")
    for length in (50, 400):
        for ours, baseline, inputs, masks in _make_cases(length):
            expected = keras.tree.flatten(ours(*inputs, **masks))
            stock = baseline(ours)
            # A pointer may stop after two iterations, which the stock one does not.
            checked = np.s_[:, :2] if isinstance(ours, layers.DynamicPointer) else np.s_[:]
            for x, y in zip(keras.tree.flatten(stock(*inputs, **masks)), expected, strict=True):
                np.testing.assert_allclose(x[checked], y[checked], rtol=1e-3, atol=1e-3)
            yield compare(f"`{type(ours).__name__}`, {length}", ours, stock, inputs, masks)


def _make_cases(length: int) -> Iterator[tuple[Any, ...]]:
    def make_text(feature_dim: int) -> np.ndarray:
        return normal(_BATCH, length, feature_dim)

    real, vector = mask(_BATCH, length), normal(_BATCH, 400)
    yield (
        layers.CoattentionLayer(),
        stock_layers.Coattention,
        [0.2 * make_text(200), normal(_BATCH, 20, 200)],
        {"document_mask": real, "question_mask": mask(_BATCH, 20)},
    )
    yield layers.HighwayNetwork(), stock_layers.Highway, [make_text(500)], {"mask": real}
    convolution = layers.DepthwiseSeparableConv1D(128, 7)
    yield convolution, stock_layers.SeparableConv, [make_text(128)], {"mask": real}
    inputs = [make_text(400), normal(_BATCH, 200), vector, -vector]
    yield layers.HMN(200), stock_layers.HMN, inputs, {"encoding_mask": real}
    yield layers.DynamicPointer(200), stock_layers.DynamicPointer, [make_text(400)], {"mask": real}
