from typing import Any

from .base import Layer, build_layer, register, require_positive
from .ops.types import Shape, Tensor
from .recurrent import Recurrent


@register
class RecurrentBlock(Layer):
    """BiLSTM layers in place of an `EncoderBlock`: the QANet paper's speed baseline.

    Each direction has as many units as the input has features, and a projection restores that size.

    Args:
        num_layers: The number of BiLSTM layers.
        dropout: The dropout rate on the input of each.

    Call arguments:
        x: `(batch, length, features)`.
        mask: `(batch, length)`.

    Returns:
        The shape of `x`.

    >>> from keras import ops
    >>> tuple(RecurrentBlock(1)(ops.ones((2, 5, 8))).shape)
    (2, 5, 8)
    """

    def __init__(self, num_layers: int, dropout: float = 0.0, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        require_positive(num_layers=num_layers)
        self.num_layers = num_layers
        self.dropout = dropout

    def build(self, input_shape: Shape) -> None:
        feature_dim = input_shape[-1]
        self.stack = [
            build_layer(
                Recurrent(
                    feature_dim, dropout=self.dropout, dtype=self.dtype_policy, name=f"lstm_{i}"
                ),
                (None, None, 2 * feature_dim if i else feature_dim),
            )
            for i in range(self.num_layers)
        ]
        self.projection = self.add_dense(2 * feature_dim, feature_dim, "projection")

    def call(self, x: Tensor, mask: Tensor | None = None, training: bool = False) -> Tensor:
        for layer in self.stack:
            x = layer(x, mask=mask, training=training)
        return self.projection(x)

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return input_shape
