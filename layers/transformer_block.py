from typing import Any

import keras
from keras import ops

from .base import Layer, build_layer, register, require_positive
from .layer_norm import LayerNorm
from .ops import dropout
from .ops.types import Shape, Tensor
from .self_attention import SelfAttention


@register
class TransformerBlock(Layer):
    """One layer of BERT (Devlin et al. 2019).

    It runs self-attention, then a feed-forward network, each as `LayerNorm(x + sublayer(x))`.

    Args:
        num_heads: The number of attention heads.
        intermediate_dim: The hidden size of the feed-forward network.
        epsilon: Added to the variance in the layer norms.
        dropout: The dropout rate on each sublayer's output.
        seed: The random seed of the dropout.

    Call arguments:
        x: `(batch, length, features)`.
        mask: `(batch, length)`.

    Returns:
        The shape of `x`.

    >>> tuple(TransformerBlock(2, 16)(ops.ones((2, 5, 8))).shape)
    (2, 5, 8)
    """

    def __init__(
        self,
        num_heads: int,
        intermediate_dim: int,
        epsilon: float = 1e-12,
        dropout: float = 0.0,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(num_heads=num_heads, intermediate_dim=intermediate_dim)
        self.num_heads = num_heads
        self.intermediate_dim = intermediate_dim
        self.epsilon = epsilon
        self.dropout = dropout
        self.seed = seed
        self.seed_generator = keras.random.SeedGenerator(seed)

    def build(self, input_shape: Shape) -> None:
        feature_dim, dtype = input_shape[-1], self.dtype_policy
        self.attention = SelfAttention(self.num_heads, use_bias=True, dtype=dtype, name="attention")
        self.attention.build(input_shape)
        self.hidden_dense = self.add_dense(
            feature_dim, self.intermediate_dim, "hidden", activation=_compute_gelu
        )
        self.output_dense = self.add_dense(self.intermediate_dim, feature_dim, "output")
        self.attention_norm, self.output_norm = (
            build_layer(LayerNorm(self.epsilon, dtype=dtype, name=name), input_shape)
            for name in ("attention_norm", "output_norm")
        )

    def call(self, x: Tensor, mask: Tensor | None = None, training: bool = False) -> Tensor:
        rate, seed = self.dropout if training else 0.0, self.seed_generator
        x = self.attention_norm(x + dropout(self.attention(x, mask=mask), rate, seed))
        return self.output_norm(x + dropout(self.output_dense(self.hidden_dense(x)), rate, seed))

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return input_shape


def _compute_gelu(x: Tensor) -> Tensor:
    """The exact GELU. TensorFlow's own uses `Erfc`, which ONNX lacks; LiteRT fuses this form."""
    return (x * 0.5) * (ops.erf(x * 0.5**0.5) + 1.0)
