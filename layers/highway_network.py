from typing import Any

import keras

from .base import Layer, register, require_positive
from .ops import dropout
from .ops.types import Shape, Tensor


@register
class HighwayNetwork(Layer):
    """Gated residual layers (Srivastava et al. 2015).

    Each layer computes `g * activation(x W_H + b_H) + (1 - g) * x`, `g = sigmoid(x W_T + b_T)`.

    Args:
        num_layers: How many layers are stacked.
        activation: The activation of the transform.
        dropout: The dropout rate on the transform.
        seed: The random seed of the dropout.
        use_bias: Whether the transforms and the gates have a bias.
        kernel_initializer: The initializer of every kernel.
        bias_initializer: The initializer of every bias.
        kernel_regularizer: The regularizer of every kernel.
        bias_regularizer: The regularizer of every bias.
        kernel_constraint: The constraint on every kernel.
        bias_constraint: The constraint on every bias.

    Call arguments:
        x: `(batch, ..., features)`.
        mask: `(batch, ...)`. Positions do not interact, so it is only passed on.

    Returns:
        The shape of `x`.

    >>> tuple(HighwayNetwork()(keras.ops.ones((2, 5, 8))).shape)
    (2, 5, 8)
    """

    def __init__(
        self,
        num_layers: int = 2,
        activation: Any = "relu",
        dropout: float = 0.0,
        seed: int | None = None,
        use_bias: bool = True,
        kernel_initializer: Any = "glorot_uniform",
        bias_initializer: Any = "zeros",
        kernel_regularizer: Any = None,
        bias_regularizer: Any = None,
        kernel_constraint: Any = None,
        bias_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(num_layers=num_layers)
        self.num_layers = num_layers
        self.activation = activation
        self.dropout = dropout
        self.seed = seed
        self.use_bias = use_bias
        self.kernel_initializer = kernel_initializer
        self.bias_initializer = bias_initializer
        self.kernel_regularizer = kernel_regularizer
        self.bias_regularizer = bias_regularizer
        self.kernel_constraint = kernel_constraint
        self.bias_constraint = bias_constraint
        self.seed_generator = keras.random.SeedGenerator(seed)

    def build(self, input_shape: Shape) -> None:
        def add_stack(name: str, activation: Any) -> list[keras.Layer]:
            units = input_shape[-1]
            return [
                self.add_dense(
                    units,
                    units,
                    f"{name}_{i}",
                    self.use_bias,
                    activation,
                    **self.get_dense_options(),
                )
                for i in range(self.num_layers)
            ]

        self.transforms = add_stack("transform", self.activation)
        self.gates = add_stack("gate", "sigmoid")

    def call(self, x: Tensor, mask: Tensor | None = None, training: bool = False) -> Tensor:
        for transform, gate in zip(self.transforms, self.gates, strict=True):
            transformed = transform(x)
            if training:
                transformed = dropout(transformed, self.dropout, self.seed_generator)
            x = x + gate(x) * (transformed - x)
        return x

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return input_shape
