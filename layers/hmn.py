from typing import Any

from keras import ops

from .base import register, require_positive
from .ops import maxout, mix_top_two, top_two_gates
from .ops.types import Shape, Tensor, Tensors
from .position_scorer import PositionScorer, sum_feature_dims


@register
class HMN(PositionScorer):
    """The highway maxout network (Xiong et al. 2017, section 2.3).

    ```
    r     = tanh([state; start_vector; end_vector] W_D)
    m1    = maxout([u_t; r] W_1 + b_1)
    m2    = maxout(m1 W_2 + b_2)
    logit = maxout([m1; m2] W_3 + b_3)
    ```

    Args:
        hidden_dim: The size of `r`, `m1` and `m2`.
        pool_size: How many pieces each maxout has.
        num_experts: With 2 or more, `m1` is a gated mix of the best two of that many linear
            experts, as in DCN+, with no gate noise and no balancing loss.
        kernel_initializer: The initializer of every kernel.
        bias_initializer: The initializer of every bias.
        kernel_regularizer: The regularizer of every kernel.
        bias_regularizer: The regularizer of every bias.
        kernel_constraint: The constraint on every kernel.
        bias_constraint: The constraint on every bias.

    Call arguments:
        encoding: `(batch, length, features)`. Its rows are the `u_t`.
        state: The decoder's state, `(batch, state_dim)`.
        start_vector: The encoding at the current start, `(batch, features)`.
        end_vector: The encoding at the current end, `(batch, features)`.
        encoding_mask: `(batch, length)`.

    Returns:
        Float32 logits `(batch, length)`, very negative at padding.

    >>> vector = ops.ones((2, 8))
    >>> tuple(HMN(4, pool_size=2)(ops.ones((2, 9, 8)), vector, vector, vector).shape)
    (2, 9)
    """

    def __init__(
        self,
        hidden_dim: int,
        pool_size: int = 16,
        num_experts: int = 0,
        kernel_initializer: Any = "glorot_uniform",
        bias_initializer: Any = "zeros",
        kernel_regularizer: Any = None,
        bias_regularizer: Any = None,
        kernel_constraint: Any = None,
        bias_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(
            hidden_dim,
            kernel_initializer,
            bias_initializer,
            kernel_regularizer,
            bias_regularizer,
            kernel_constraint,
            bias_constraint,
            **kwargs,
        )
        require_positive(pool_size=pool_size)
        if num_experts < 0 or num_experts == 1:
            raise ValueError(f"`num_experts` must be 0, or 2 or more. Received: {num_experts}")
        self.pool_size = pool_size
        self.num_experts = num_experts

    def build(
        self,
        encoding_shape: Shape,
        state_shape: Shape,
        start_vector_shape: Shape,
        end_vector_shape: Shape,
    ) -> None:
        hidden, feature_dim = self.hidden_dim, encoding_shape[-1]
        inputs = sum_feature_dims(state_shape, start_vector_shape, end_vector_shape)
        self.summary_dense = self.add_dense(inputs, hidden, "summary", False, activation="tanh")
        # [u_t; r] W is a term in u_t, which no iteration changes, plus one in r, the same at all t.
        pieces = hidden * (self.num_experts or self.pool_size)
        self.first_encoding = self.add_dense(feature_dim, pieces, "first_encoding", use_bias=False)
        self.first_summary = self.add_dense(hidden, pieces, "first_summary")
        if self.num_experts:
            self.gate_encoding = self.add_dense(
                feature_dim, self.num_experts, "gate_encoding", False
            )
            self.gate_summary = self.add_dense(hidden, self.num_experts, "gate_summary", False)
        self.second = self.add_dense(hidden, hidden * self.pool_size, "second")
        self.third = self.add_dense(2 * hidden, self.pool_size, "third")

    def project(self, encoding: Tensor) -> Tensors:
        gate = [self.gate_encoding(encoding)] if self.num_experts else []
        return [self.first_encoding(encoding), *gate]

    def score(self, projected: Tensors, estimate: Tensor) -> Tensor:
        summary = ops.expand_dims(self.summary_dense(estimate), 1)  # (batch, 1, hidden)
        shared = self.first_summary(summary)  # (batch, 1, pieces * hidden)
        if self.num_experts:
            gates = top_two_gates(projected[1] + self.gate_summary(summary))
            shared = ops.reshape(shared, (-1, self.num_experts, self.hidden_dim))
            first = mix_top_two(gates, projected[0]) + ops.matmul(gates, shared)
        else:
            first = maxout(projected[0] + shared, self.pool_size)
        second = maxout(self.second(first), self.pool_size)
        return ops.max(self.third(ops.concatenate([first, second], axis=-1)), axis=-1)
