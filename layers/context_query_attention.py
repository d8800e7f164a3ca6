from typing import Any

import keras
from keras import ops

from .base import Layer, compute_attention_spec, register, require_same_feature_dim
from .ops import coattend, trilinear_similarity, zero_padding
from .ops.types import Shape, Tensor


@register
class ContextQueryAttention(Layer):
    """QANet's attention between context and question (Yu et al. 2018, section 2.2).

    It is coattention over a trilinear affinity. With `a` the context-to-query attention and `b`
    the query-to-context attention, each context token `c` becomes `[c; a; c * a; c * b]`.

    Call arguments:
        context: `(batch, context_len, features)`.
        question: `(batch, question_len, features)`.
        affinity_bias: Added to the affinity, `(batch, context_len, question_len)`. Optional.
        context_mask: `(batch, context_len)`.
        question_mask: `(batch, question_len)`.
        return_attention_weights: Whether to return the weights below too.

    Returns:
        `(batch, context_len, 4 * features)`. With `return_attention_weights`, also each question
        token's weights on the context, `(batch, question_len, context_len)`.

    >>> tuple(ContextQueryAttention()(ops.ones((2, 9, 8)), ops.ones((2, 4, 8))).shape)
    (2, 9, 32)
    """

    def build(self, context_shape: Shape, question_shape: Shape) -> None:
        feature_dim = require_same_feature_dim(context=context_shape, question=question_shape)
        self.context_weights, self.question_weights, self.product_weights = (
            self.add_weight(
                shape=(feature_dim,),
                initializer=keras.initializers.RandomNormal(stddev=(3 * feature_dim) ** -0.5),
                name=f"{term}_weights",
            )
            for term in ("context", "question", "product")
        )

    def call(
        self,
        context: Tensor,
        question: Tensor,
        affinity_bias: Tensor | None = None,
        context_mask: Tensor | None = None,
        question_mask: Tensor | None = None,
        return_attention_weights: bool = False,
    ) -> Tensor:
        context = zero_padding(context, context_mask)
        question = zero_padding(question, question_mask)
        affinity = trilinear_similarity(
            context, question, self.context_weights, self.question_weights, self.product_weights
        )
        if affinity_bias is not None:
            affinity = affinity + affinity_bias
        summary, _, carried_back, _, over_context = coattend(
            affinity, context, question, context_mask, question_mask
        )
        joined = ops.concatenate([context, summary, context * summary, context * carried_back], -1)
        return (joined, over_context) if return_attention_weights else joined

    def compute_output_shape(self, context_shape: Shape, question_shape: Shape) -> Shape:
        return (*context_shape[:-1], 4 * context_shape[-1])

    def compute_output_spec(self, context: Tensor, question: Tensor, *_: Any, **kwargs: Any) -> Any:
        return compute_attention_spec(self, context, question, kwargs)
