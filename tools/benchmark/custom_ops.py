"""Each special form against Keras's built-in one, at the size that a paper's model gives it."""

import functools
from collections.abc import Iterator
from typing import Any

import keras
from keras import ops

from keras_qa import layers
from keras_qa.layers import ops as custom
from keras_qa.layers.base import build_layer
from keras_qa.layers.ops.types import Shape, Tensor
from tools.benchmark.forward_backward import compare, format_comparison_header, mask, normal

_BATCH, _LENGTH, _QUESTION, _POOL, _SPAN = 32, 160, 20, 16, 30


def run() -> Iterator[str]:
    """Yields a Markdown table."""
    yield from format_comparison_header("Op")
    for name, *case in _make_cases():
        yield compare(f"`{name}`", *case)


def _make_cases() -> Iterator[tuple[Any, ...]]:
    text, question = normal(_BATCH, _LENGTH, 128), normal(_BATCH, _QUESTION, 128)
    pieces, logits = normal(_BATCH, _LENGTH, _POOL * 200), normal(_BATCH, _LENGTH)
    real, seed, softmax = (
        mask(_BATCH, _LENGTH),
        keras.random.SeedGenerator(0),
        keras.layers.Softmax(),
    )
    yield (
        "masked_softmax",
        custom.masked_softmax,
        lambda x, real: softmax(x, mask=real[:, None]),
        [normal(_BATCH, _QUESTION, _LENGTH), real],
    )
    inputs = [text, question, *normal(3, 128)]
    yield "trilinear_similarity", custom.trilinear_similarity, _tiled_similarity, inputs
    stock: Any = functools.partial(ops.depthwise_conv, padding="same")
    yield "depthwise_conv", custom.depthwise_conv, stock, [text, normal(7, 128, 1)]
    ours, stock = (
        functools.partial(f, rate=0.1, seed=seed) for f in (custom.dropout, keras.random.dropout)
    )
    yield "dropout", ours, stock, [text]
    yield (
        "mix_top_two",
        custom.mix_top_two,
        lambda gates, x: ops.einsum("ble,blew->blw", gates, _split_pools(x)),
        [custom.top_two_gates(ops.array(normal(_BATCH, _LENGTH, _POOL))), pieces],
    )
    ours = functools.partial(custom.best_spans, max_length=_SPAN)
    yield "best_spans", lambda *x: ours(*x)[0], _search_all_spans, [logits, -logits]

    norms = layers.LayerNorm(), keras.layers.LayerNormalization()
    yield "LayerNorm", *(build_layer(norm, text.shape) for norm in norms), [text]
    yield "lstm_scan", *_build_lstms(200, text.shape), [text], {"mask": real, "training": True}
    ours, stock = _build_lstms(64, text.shape)
    ours = custom.tensorflow_kernels_scope()(ours.__call__)
    yield "fused_lstm", ours, stock, [text[:1]], {"mask": real[:1]}, False


def _build_lstms(units: int, shape: Shape) -> list[keras.Layer]:
    stock = keras.layers.Bidirectional(keras.layers.LSTM(units, return_sequences=True))
    return [build_layer(layer, shape) for layer in (layers.Recurrent(units), stock)]


def _split_pools(x: Tensor) -> Tensor:
    return ops.reshape(x, (_BATCH, _LENGTH, _POOL, -1))


def _tiled_similarity(context: Tensor, question: Tensor, *weights: Tensor) -> Tensor:
    context, question = context[:, :, None], question[:, None]
    terms = zip((context, question, context * question), weights, strict=True)
    return sum(ops.matmul(rows, weight[:, None])[..., 0] for rows, weight in terms)


def _search_all_spans(start_logits: Tensor, end_logits: Tensor) -> Tensor:
    allowed = ops.tril(ops.triu(ops.ones((_LENGTH, _LENGTH))), _SPAN - 1) > 0
    sums = ops.where(allowed, start_logits[:, :, None] + end_logits[:, None], -1e9)
    return ops.argmax(ops.reshape(sums, (_BATCH, -1)), axis=1)
