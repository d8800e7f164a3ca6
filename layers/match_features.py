from typing import Any

import keras
from keras import ops

from .base import Layer, register
from .ops import dot_similarity, masked_softmax, unit_rows
from .ops.types import EncoderOutput, Shape, Tensor

# Embeddings with a larger cosine belong to the same token, allowing for rounding.
_SAME_TOKEN_COSINE = 0.98
# Scales the cosine weights, which raises their effective learning rate.
_AFFINITY_GAIN = 5.0


@register
class MatchHints(Layer):
    """Exact-match and similarity features, which a reader would take epochs to learn.

    This is in none of the papers, and the paper recipes leave it out.

    Args:
        units: The number of output features.

    Call arguments:
        context: An `EncoderOutput`.
        question: An `EncoderOutput`.

    Returns:
        A bias for the affinity, `(batch, context_len, question_len)`: a learned mix of the cosines
        between token embeddings and between hidden states.
        Features `(batch, context_len, units)`, from each token's largest cosine of each type,
        whether it occurs in the question, and an attention-pooled summary of the question.
    """

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units

    def build(self, context_shape: dict[str, Shape], question_shape: dict[str, Shape]) -> None:
        feature_dim = question_shape["vectors"][-1]
        self.cosine_weights = self.add_weight(
            shape=(2,), initializer=keras.initializers.Constant(0.6), name="cosine_weights"
        )
        self.match_embeddings = self.add_weight(
            shape=(3, self.units),
            initializer=keras.initializers.RandomNormal(stddev=0.7),
            name="match_embeddings",
        )
        self.pooling_weights = self.add_weight(
            shape=(feature_dim,), initializer="zeros", name="pooling_weights"
        )
        self.question_dense = self.add_dense(
            feature_dim, self.units, "question_summary", use_bias=False
        )

    def call(self, context: EncoderOutput, question: EncoderOutput) -> tuple[Tensor, Tensor]:
        mask, vectors = question["padding_mask"], question["vectors"]
        static = dot_similarity(context["table_rows"], question["table_rows"])
        contextual = dot_similarity(unit_rows(context["vectors"]), unit_rows(vectors))
        static_weight, contextual_weight = ops.unstack(self.cosine_weights * _AFFINITY_GAIN)
        affinity_bias = static * static_weight + contextual * contextual_weight

        padding = 1 - ops.expand_dims(ops.cast(mask, self.compute_dtype), 1)
        best_static, best_contextual = (
            ops.maximum(ops.max(cosines - 2 * padding, axis=-1), -1)
            for cosines in (static, contextual)
        )
        occurs = ops.cast(best_static > _SAME_TOKEN_COSINE, self.compute_dtype)
        matches = ops.stack([occurs, best_static, best_contextual], axis=-1)

        pooling = masked_softmax(ops.sum(vectors * self.pooling_weights, axis=-1), mask)
        summary = ops.matmul(
            ops.expand_dims(pooling, 1) * (1 - padding), vectors
        )  # (batch, 1, features)
        features = ops.matmul(matches, self.match_embeddings) + self.question_dense(summary)
        return affinity_bias, features
