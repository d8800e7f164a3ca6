from typing import Any

import numpy as np
from keras import ops

from .base import Layer, register, require_divisible_by_heads, require_positive
from .ops import mask_logits, multi_head_attention
from .ops.types import Shape, Tensor


@register
class SelfAttention(Layer):
    """Multi-head scaled dot-product attention of a text over itself (Vaswani et al. 2017).

    Args:
        num_heads: The number of heads, which must divide the feature dimension.
        distance_penalty: Whether logits fall with the distance between tokens (ALiBi;
            Press et al. 2022). Head `h` of `H`, from 1, loses `2 ** (-6 h / H)` for each token.
        use_bias: Whether queries, keys and values have a bias.

    Call arguments:
        x: `(batch, length, features)`.
        mask: `(batch, length)`.

    Returns:
        The shape of `x`.

    >>> tuple(SelfAttention(2)(ops.ones((2, 5, 8))).shape)
    (2, 5, 8)
    """

    def __init__(
        self, num_heads: int, distance_penalty: bool = False, use_bias: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        require_positive(num_heads=num_heads)
        self.num_heads = num_heads
        self.distance_penalty = distance_penalty
        self.use_bias = use_bias

    def build(self, input_shape: Shape) -> None:
        feature_dim = input_shape[-1]
        require_divisible_by_heads(feature_dim, self.num_heads)
        self.query_dense = self.add_dense(feature_dim, feature_dim, "query", self.use_bias)
        self.key_dense = self.add_dense(feature_dim, feature_dim, "key", self.use_bias)
        self.value_dense = self.add_dense(feature_dim, feature_dim, "value", self.use_bias)
        self.output_dense = self.add_dense(feature_dim, feature_dim, "output")

    def call(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        # Sizes read from the mask are the same in every block, so a graph computes the bias once.
        bias = self._compute_bias(ops.shape(x if mask is None else mask)[1], mask)
        query, key, value = self.query_dense(x), self.key_dense(x), self.value_dense(x)
        return self.output_dense(multi_head_attention(query, key, value, self.num_heads, bias))

    def _compute_bias(self, length: Tensor, mask: Tensor | None) -> Tensor:
        bias = ops.zeros(())
        if self.distance_penalty:
            positions = ops.arange(length, dtype="float32")
            slopes = 2 ** np.linspace(0, -6, self.num_heads + 1, dtype="float32")[1:, None, None]
            bias = ops.abs(positions[:, None] - positions) * ops.convert_to_tensor(-slopes)
        return mask_logits(bias, None if mask is None else ops.expand_dims(mask, (1, 2)))

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return input_shape
