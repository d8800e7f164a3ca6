from typing import Any, Literal

import keras
from keras import ops

from .base import Layer, build_layer, register, require_choice, require_positive
from .ops import dropout, lstm_scan, zero_padding
from .ops.execution import can_use_tensorflow_kernels
from .ops.fused_lstm import fused_lstm
from .ops.scan import scan
from .ops.types import Shape, Tensor, Tensors

Cell = Literal["lstm", "gru"]


@register
class Recurrent(Layer):
    """An LSTM or a GRU over the tokens, in one direction or both.

    It computes what Keras's layers do, and exports to SavedModel, LiteRT and ONNX with a dynamic
    batch size and length.

    Args:
        units: The hidden size of each direction.
        bidirectional: Whether a second pass runs from right to left.
        cell: `"lstm"` or `"gru"`.
        dropout: The dropout rate on the input.
        seed: The random seed of the dropout.

    Call arguments:
        x: `(batch, length, features)`.
        mask: `(batch, length)`.

    Returns:
        `(batch, length, directions * units)`, zero at padding.

    >>> tuple(Recurrent(4)(ops.ones((2, 5, 8))).shape)
    (2, 5, 8)
    """

    def __init__(
        self,
        units: int,
        bidirectional: bool = True,
        cell: Cell = "lstm",
        dropout: float = 0.0,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(units=units)
        require_choice("cell", cell, Cell)
        self.units = units
        self.bidirectional = bidirectional
        self.cell = cell
        self.dropout = dropout
        self.seed = seed
        self.seed_generator = keras.random.SeedGenerator(seed)

    def build(self, input_shape: Shape) -> None:
        def build_direction(name: str) -> keras.Layer:
            common = {"dtype": self.dtype_policy, "name": name}
            if self.cell == "lstm":
                return build_layer(keras.layers.LSTMCell(self.units, **common), input_shape)
            # Only its cell runs, but stored weight names go through the layer.
            return build_layer(
                keras.layers.GRU(self.units, **common), (None, None, input_shape[-1])
            )

        self.directions = [
            build_direction(n) for n in ("forward", "backward")[: 1 + self.bidirectional]
        ]

    def call(self, x: Tensor, mask: Tensor | None = None, training: bool = False) -> Tensor:
        mask = ops.ones(ops.shape(x)[:2], "bool") if mask is None else ops.cast(mask, "bool")
        if training:
            x = dropout(x, self.dropout, self.seed_generator)
        if self.cell == "gru":
            states = [self._run_gru(x, mask, i) for i in range(len(self.directions))]
        elif can_use_tensorflow_kernels() and self.compute_dtype == "float32":
            states = [fused_lstm(x, mask, cell, i == 1) for i, cell in enumerate(self.directions)]
        else:
            states = self._run_lstm(x, mask, training)
        return zero_padding(ops.concatenate(states, axis=-1), mask)

    def _run_lstm(self, x: Tensor, mask: Tensor, training: bool) -> list[Tensor]:
        def stack_time_major(per_direction: list[Tensor]) -> Tensor:
            ordered = [_reverse_if_backward(y, i) for i, y in enumerate(per_direction)]
            return ops.transpose(ops.stack(ordered), (2, 0, 1, 3))

        states = lstm_scan(
            stack_time_major([ops.matmul(x, cell.kernel) + cell.bias for cell in self.directions]),
            ops.stack([cell.recurrent_kernel.value for cell in self.directions]),
            stack_time_major([ops.expand_dims(mask, -1)] * len(self.directions)),
            training,
        )
        states = ops.unstack(ops.transpose(states, (1, 2, 0, 3)))
        return [_reverse_if_backward(state, i) for i, state in enumerate(states)]

    def _run_gru(self, x: Tensor, mask: Tensor, direction: int) -> Tensor:
        def step(state: Tensors, slices: Tensors) -> tuple[Tensors, Tensors]:
            inputs, is_real = slices
            hidden, _ = self.directions[direction].cell(inputs, state)
            hidden = ops.where(is_real, hidden, state[0])
            return [hidden], [hidden]

        zeros = ops.zeros((ops.shape(x)[0], self.units), x.dtype)
        inputs = [
            ops.swapaxes(_reverse_if_backward(y, direction), 0, 1)
            for y in (x, ops.expand_dims(mask, -1))
        ]
        (states,) = scan(step, [zeros], inputs, [zeros])
        return _reverse_if_backward(ops.swapaxes(states, 0, 1), direction)

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return (*input_shape[:-1], self.units * (1 + self.bidirectional))


def _reverse_if_backward(x: Tensor, direction: int) -> Tensor:
    return ops.flip(x, axis=1) if direction else x
