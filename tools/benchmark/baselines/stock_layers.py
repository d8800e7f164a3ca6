"""The five named layers' equations in stock Keras layers, each with the weights of ours."""

from typing import Any

import keras
import numpy as np
from keras import ops

from keras_qa import layers
from keras_qa.layers.ops.types import Tensor


class Coattention(keras.Layer):
    def __init__(self, ours: layers.CoattentionLayer) -> None:
        super().__init__()
        self.sentinels = [keras.Variable(weight.numpy()) for weight in ours.weights]
        self.softmax = keras.layers.Softmax()

    def call(
        self, document: Tensor, question: Tensor, document_mask: Tensor, question_mask: Tensor
    ) -> list[Tensor]:
        masks = document_mask, question_mask, document_mask
        document, question = (
            ops.concatenate([ops.tile(row[None, None], (x.shape[0], 1, 1)), x], axis=1)
            for row, x in zip(self.sentinels, (document, question), strict=True)
        )
        keys = [ops.pad(m, [(0, 0), (1, 0)], constant_values=True)[:, None] for m in masks[:2]]
        affinity = ops.einsum("bdw,bqw->bdq", document, question)
        over_question = self.softmax(affinity, mask=keys[1])
        question_summary = self.softmax(ops.swapaxes(affinity, 1, 2), mask=keys[0]) @ document
        outputs = over_question @ question, question_summary, over_question @ question_summary
        return [_masked(x[:, 1:], mask) for x, mask in zip(outputs, masks, strict=True)]


class Highway(keras.Layer):
    def __init__(self, ours: layers.HighwayNetwork) -> None:
        super().__init__()
        self.transforms = [_dense(layer.get_weights(), "relu") for layer in ours.transforms]
        self.gates = [_dense(layer.get_weights(), "sigmoid") for layer in ours.gates]

    def call(self, x: Tensor, mask: Tensor) -> Tensor:
        for transform, gate in zip(self.transforms, self.gates, strict=True):
            transform_weight = gate(x)
            x = transform_weight * transform(x) + (1 - transform_weight) * x
        return x


class SeparableConv(keras.Layer):
    def __init__(self, ours: layers.DepthwiseSeparableConv1D) -> None:
        super().__init__()
        depthwise, pointwise, bias = ours.get_weights()
        self.conv = keras.layers.SeparableConv1D(ours.filters, ours.kernel_size, padding="same")
        self.conv.build((None, None, len(pointwise)))
        self.conv.set_weights([depthwise, pointwise[None], bias])

    def call(self, x: Tensor, mask: Tensor) -> Tensor:
        return self.conv(_masked(x, mask))


class HMN(keras.Layer):
    def __init__(self, ours: Any) -> None:
        super().__init__()
        self.pool_size = ours.pool_size
        kernel, bias = ours.first_summary.get_weights()
        self.summary = _dense(ours.summary_dense.get_weights(), "tanh")
        self.first = _dense([np.concatenate([*ours.first_encoding.get_weights(), kernel]), bias])
        self.second, self.third = (_dense(x.get_weights()) for x in (ours.second, ours.third))

    def call(
        self, encoding: Tensor, state: Tensor, start: Tensor, end: Tensor, encoding_mask: Tensor
    ) -> Tensor:
        def maxout(x: Tensor) -> Tensor:
            return ops.max(ops.reshape(x, (*x.shape[:2], self.pool_size, -1)), axis=2)

        summary = self.summary(ops.concatenate([state, start, end], axis=-1))
        summary = ops.repeat(summary[:, None], encoding.shape[1], axis=1)
        first = maxout(self.first(ops.concatenate([encoding, summary], axis=-1)))
        second = maxout(self.second(first))
        logits = ops.max(self.third(ops.concatenate([first, second], axis=-1)), axis=-1)
        return ops.where(encoding_mask, logits, -1e9)


class DynamicPointer(keras.Layer):
    def __init__(self, ours: layers.DynamicPointer) -> None:
        super().__init__()
        self.iterations = ours.max_iterations
        self.scorers = [HMN(scorer) for scorer in ours.scorers]
        self.cell = keras.layers.LSTMCell(ours.hidden_dim)
        self.cell.build((None, ours.decoder.kernel.shape[0]))
        self.cell.set_weights(ours.decoder.get_weights())

    def call(self, encoding: Tensor, mask: Tensor) -> list[Tensor]:
        """Every example runs every iteration."""
        vectors, states = [encoding[:, 0]] * 2, self.cell.get_initial_state(encoding.shape[0])
        history: list[list[Tensor]] = [[], []]
        for _ in range(self.iterations):
            state, states = self.cell(ops.concatenate(vectors, axis=-1), states)
            for side, scorer in enumerate(self.scorers):
                history[side].append(scorer(encoding, state, *vectors, encoding_mask=mask))
                best = ops.argmax(history[side][-1], axis=-1)[:, None, None]
                vectors[side] = ops.take_along_axis(encoding, best, axis=1)[:, 0]
        return [ops.stack(logits, axis=1) for logits in history]


def _dense(weights: list[np.ndarray], activation: str | None = None) -> Any:
    input_dim, units = weights[0].shape
    layer = keras.layers.Dense(units, activation, use_bias=len(weights) == 2)
    layer.build((None, input_dim))
    layer.set_weights(weights)
    return layer


def _masked(x: Tensor, mask: Tensor) -> Tensor:
    return x * ops.cast(mask, x.dtype)[..., None]
