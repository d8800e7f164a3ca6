from typing import Any

import keras
from keras import ops

from .base import Layer, register, require_positive
from .dense import RowDense
from .ops import mask_logits
from .ops.types import Shape, Tensor, Tensors


class PositionScorer(Layer):
    """Scores each position, given a decoder's state and its current start and end.

    `project` does the work that depends on the encoding alone, so a decoder calls it once and
    then `score` at each iteration.

    Call arguments:
        encoding: `(batch, length, features)`.
        state: The decoder's state, `(batch, state_dim)`.
        start_vector: The encoding at the current start, `(batch, features)`.
        end_vector: The encoding at the current end, `(batch, features)`.
        encoding_mask: `(batch, length)`.

    Returns:
        Float32 logits `(batch, length)`, very negative at padding.
    """

    def __init__(
        self,
        hidden_dim: int,
        kernel_initializer: Any = "glorot_uniform",
        bias_initializer: Any = "zeros",
        kernel_regularizer: Any = None,
        bias_regularizer: Any = None,
        kernel_constraint: Any = None,
        bias_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(hidden_dim=hidden_dim)
        self.hidden_dim = hidden_dim
        self.kernel_initializer = kernel_initializer
        self.bias_initializer = bias_initializer
        self.kernel_regularizer = kernel_regularizer
        self.bias_regularizer = bias_regularizer
        self.kernel_constraint = kernel_constraint
        self.bias_constraint = bias_constraint

    def add_dense(self, *args: Any, **kwargs: Any) -> RowDense:
        return super().add_dense(*args, **(kwargs | self.get_dense_options()))

    def project(self, encoding: Tensor) -> Tensors:
        """Returns tensors `(batch, length, ...)` for `score`."""
        raise NotImplementedError

    def score(self, projected: Tensors, estimate: Tensor) -> Tensor:
        """Returns unmasked logits, from `[state; start_vector; end_vector]`."""
        raise NotImplementedError

    def call(
        self,
        encoding: Tensor,
        state: Tensor,
        start_vector: Tensor,
        end_vector: Tensor,
        encoding_mask: Tensor | None = None,
    ) -> Tensor:
        estimate = ops.concatenate([state, start_vector, end_vector], axis=-1)
        return mask_logits(self.score(self.project(encoding), estimate), encoding_mask)

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor | None) -> None:
        return None

    def compute_output_spec(self, encoding: Tensor, *_: Any, **__: Any) -> Tensor:
        return keras.KerasTensor(encoding.shape[:-1], "float32")


def sum_feature_dims(*shapes: Shape) -> int:
    return sum(shape[-1] for shape in shapes)


@register
class MLPScorer(PositionScorer):
    """Two layers with a tanh between them: the DCN paper's baseline for the HMN.

    It has the call arguments of `HMN`, and its arguments but `pool_size` and `num_experts`.

    >>> vector = ops.ones((2, 8))
    >>> tuple(MLPScorer(4)(ops.ones((2, 9, 8)), vector, vector, vector).shape)
    (2, 9)
    """

    def build(
        self,
        encoding_shape: Shape,
        state_shape: Shape,
        start_vector_shape: Shape,
        end_vector_shape: Shape,
    ) -> None:
        feature_dim = sum_feature_dims(state_shape, start_vector_shape, end_vector_shape)
        self.encoding_dense = self.add_dense(encoding_shape[-1], self.hidden_dim, "encoding", False)
        self.estimate_dense = self.add_dense(feature_dim, self.hidden_dim, "estimate")
        self.output_dense = self.add_dense(self.hidden_dim, 1, "output")

    def project(self, encoding: Tensor) -> Tensors:
        return [self.encoding_dense(encoding)]

    def score(self, projected: Tensors, estimate: Tensor) -> Tensor:
        hidden = ops.tanh(projected[0] + ops.expand_dims(self.estimate_dense(estimate), 1))
        return ops.squeeze(self.output_dense(hidden), axis=-1)
