from typing import Any

from keras import ops

from .base import (
    Layer,
    build_layer,
    register,
    require_divisible_by_heads,
    require_positive,
    require_same_feature_dim,
)
from .layer_norm import LayerNorm
from .ops import mask_logits, multi_head_attention, zero_padding
from .ops.types import Shape, Tensor


@register
class CrossAttention(Layer):
    """A pre-norm residual sublayer in which each context token attends to the question.

    It computes `context + attention(LayerNorm(context), LayerNorm(question))` with multi-head
    scaled dot-product attention, as a transformer's decoder does (Vaswani et al. 2017).

    Args:
        num_heads: The number of heads, which must divide the feature dimension.

    Call arguments:
        context: `(batch, context_len, features)`.
        question: `(batch, question_len, features)`.
        question_mask: `(batch, question_len)`.

    Returns:
        The shape of `context`, with its mask.

    >>> tuple(CrossAttention(2)(ops.ones((2, 9, 8)), ops.ones((2, 4, 8))).shape)
    (2, 9, 8)
    """

    def __init__(self, num_heads: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        require_positive(num_heads=num_heads)
        self.num_heads = num_heads

    def build(self, context_shape: Shape, question_shape: Shape) -> None:
        feature_dim = require_same_feature_dim(context=context_shape, question=question_shape)
        require_divisible_by_heads(feature_dim, self.num_heads)
        self.norm, self.question_norm = (
            build_layer(LayerNorm(dtype=self.dtype_policy, name=name), context_shape)
            for name in ("norm", "question_norm")
        )
        self.query_dense, self.key_dense, self.value_dense = (
            self.add_dense(feature_dim, feature_dim, name, use_bias=False)
            for name in ("query", "key", "value")
        )
        self.output_dense = self.add_dense(feature_dim, feature_dim, "output")

    def call(
        self, context: Tensor, question: Tensor, question_mask: Tensor | None = None
    ) -> Tensor:
        # An empty question has all its attention weight on padding, so padded values must be 0.
        question = zero_padding(self.question_norm(question), question_mask)
        key_mask = None if question_mask is None else ops.expand_dims(question_mask, (1, 2))
        attended = multi_head_attention(
            self.query_dense(self.norm(context)),
            self.key_dense(question),
            self.value_dense(question),
            self.num_heads,
            bias=mask_logits(ops.zeros(()), key_mask),
        )
        return context + self.output_dense(attended)

    def compute_output_shape(self, context_shape: Shape, question_shape: Shape) -> Shape:
        return context_shape
