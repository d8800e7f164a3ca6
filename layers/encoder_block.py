import functools
from collections.abc import Callable
from typing import Any, Literal

import keras
import numpy as np
from keras import ops

from .base import Layer, build_layer, register, require_choice, require_positive
from .depthwise_separable_conv import DepthwiseSeparableConv1D
from .layer_norm import LayerNorm
from .ops import dropout, zero_padding
from .ops.types import Shape, Tensor
from .self_attention import SelfAttention

Convolution = Literal["separable", "ordinary", "none"]
Positions = Literal["sinusoid", "distance"]


@register
class EncoderBlock(Layer):
    """QANet's encoder block (Yu et al. 2018, section 2.2).

    It adds a position encoding, then runs convolutions, self-attention and a feed-forward
    network, each as `x + sublayer(LayerNorm(x))`.

    Args:
        num_convolutions: How many convolutions come first.
        kernel_size: How many tokens each convolution spans.
        num_heads: The number of attention heads, or 0 for no self-attention.
        convolution: `"separable"`, `"ordinary"`, or `"none"` to leave them out.
        positions: The position encoding: the paper's `"sinusoid"` added to the input, or a
            `"distance"` penalty in self-attention (ALiBi).
        dropout: The dropout rate on each sublayer's output.
        stochastic_depth: The probability that an example skips the last sublayer of the stack
            in training. Sublayer `l` of `L` is skipped `l / L` times as often.
        block_index: The index of this block in its stack, from 0.
        num_blocks: How many blocks the stack has.
        seed: The random seed of dropout and stochastic depth.
        intermediate_dim: The hidden size of the feed-forward network. Defaults to the feature
            dimension of the input.

    Call arguments:
        x: `(batch, length, features)`.
        mask: `(batch, length)`.

    Returns:
        The shape of `x`.

    >>> tuple(EncoderBlock(num_heads=2)(ops.ones((2, 5, 8))).shape)
    (2, 5, 8)
    """

    def __init__(
        self,
        num_convolutions: int = 4,
        kernel_size: int = 7,
        num_heads: int = 8,
        convolution: Convolution = "separable",
        positions: Positions = "sinusoid",
        dropout: float = 0.1,
        stochastic_depth: float = 0.1,
        block_index: int = 0,
        num_blocks: int = 1,
        seed: int | None = None,
        intermediate_dim: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_choice("convolution", convolution, Convolution)
        require_choice("positions", positions, Positions)
        if intermediate_dim is not None:
            require_positive(intermediate_dim=intermediate_dim)
        self.num_convolutions = num_convolutions
        self.kernel_size = kernel_size
        self.num_heads = num_heads
        self.convolution = convolution
        self.positions = positions
        self.dropout = dropout
        self.stochastic_depth = stochastic_depth
        self.block_index = block_index
        self.num_blocks = num_blocks
        self.seed = seed
        self.intermediate_dim = intermediate_dim
        self.seed_generator = keras.random.SeedGenerator(seed)

    def build(self, input_shape: Shape) -> None:
        feature_dim, dtype = input_shape[-1], self.dtype_policy
        convolution = (
            DepthwiseSeparableConv1D
            if self.convolution == "separable"
            else functools.partial(keras.layers.Conv1D, padding="same")
        )
        self.convolutions = [
            build_layer(
                convolution(
                    feature_dim, self.kernel_size, activation="relu", dtype=dtype, name=f"conv_{i}"
                ),
                input_shape,
            )
            for i in range(0 if self.convolution == "none" else self.num_convolutions)
        ]
        if self.num_heads:
            self.attention = SelfAttention(
                self.num_heads, self.positions == "distance", dtype=dtype, name="attention"
            )
            self.attention.build(input_shape)
        intermediate_dim = self.intermediate_dim or feature_dim
        self.hidden_dense = self.add_dense(
            feature_dim, intermediate_dim, "hidden", activation="relu"
        )
        self.output_dense = self.add_dense(intermediate_dim, feature_dim, "output")
        self.norms = [
            build_layer(LayerNorm(dtype=dtype, name=f"norm_{i}"), input_shape)
            for i in range(len(self.convolutions) + bool(self.num_heads) + 1)
        ]

    def call(self, x: Tensor, mask: Tensor | None = None, training: bool = False) -> Tensor:
        def convolve(layer: keras.Layer, x: Tensor) -> Tensor:
            return layer(zero_padding(x, mask))

        sublayers: list[Callable[[Tensor], Tensor]]
        sublayers = [functools.partial(convolve, layer) for layer in self.convolutions]
        if self.num_heads:
            sublayers.append(lambda x: self.attention(x, mask=mask))
        sublayers.append(lambda x: self.output_dense(self.hidden_dense(x)))

        if self.positions == "sinusoid":
            x = x + ops.cast(compute_position_encoding(ops.shape(x)[1], x.shape[-1]), x.dtype)
        for i, (norm, sublayer) in enumerate(zip(self.norms, sublayers, strict=True)):
            update = sublayer(norm(x))
            if training:
                depth = (self.block_index + (i + 1) / len(sublayers)) / self.num_blocks
                update = dropout(update, self.dropout, self.seed_generator)
                update = dropout(
                    update, depth * self.stochastic_depth, self.seed_generator, shared_axes=(1, 2)
                )
            x = x + update
        return x

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return input_shape


def compute_position_encoding(length: Tensor, feature_dim: int) -> Tensor:
    """Returns float32 `(length, feature_dim)`: sines in even channels, cosines in odd ones."""
    channels = np.arange(feature_dim)
    rates = ops.convert_to_tensor(10_000.0 ** (-(channels // 2 * 2) / feature_dim), "float32")
    phases = ops.convert_to_tensor(channels % 2 * np.pi / 2, "float32")
    return ops.sin(ops.arange(length, dtype="float32")[:, None] * rates + phases)
