"""Top-2 gating for a sparse mixture of experts."""

from keras import ops

from .execution import supports_symbolic_tensors
from .indexing import argmax
from .types import Tensor


@supports_symbolic_tensors
def top_two_gates(logits: Tensor) -> Tensor:
    """A softmax over the two largest of the last axis, and 0 elsewhere. Ties go to the first.

    >>> ops.convert_to_numpy(top_two_gates(ops.array([[2.0, 1.0, 2.0]]))).tolist()
    [[0.5, 0.0, 0.5]]
    """
    upcast = ops.cast(logits, "float32")
    experts = ops.arange(logits.shape[-1], dtype="int32")
    is_first = experts == ops.expand_dims(argmax(upcast), -1)
    is_second = experts == ops.expand_dims(argmax(ops.where(is_first, -float("inf"), upcast)), -1)
    chosen = ops.where(ops.logical_or(is_first, is_second), upcast, -float("inf"))
    return ops.cast(ops.softmax(chosen), logits.dtype)


@supports_symbolic_tensors
def mix_top_two(gates: Tensor, experts: Tensor) -> Tensor:
    """The sum of `experts` weighted by `gates`, reading only the two that have a weight.

    Args:
        gates: From `top_two_gates`, `(..., num_experts)`.
        experts: `(..., num_experts * features)`.

    >>> gates, experts = ops.array([[0.5, 0.0, 0.5]]), ops.array([[2.0, 9.0, 4.0]])
    >>> ops.convert_to_numpy(mix_top_two(gates, experts)).tolist()
    [[3.0]]
    """
    count = gates.shape[-1]
    feature_dim = experts.shape[-1] // count
    rows, left = ops.reshape(experts, (-1, feature_dim)), ops.reshape(gates, (-1, count))
    offsets = ops.arange(ops.shape(left)[0], dtype="int32") * count
    terms = []
    for _ in range(2):
        expert = argmax(left)
        is_chosen = ops.cast(ops.arange(count, dtype="int32") == expert[:, None], left.dtype)
        weight = ops.sum(left * is_chosen, axis=-1, keepdims=True)
        terms.append(weight * ops.take(rows, offsets + expert, axis=0))
        left = left - 2 * is_chosen
    return ops.reshape(terms[0] + terms[1], (*ops.shape(gates)[:-1], feature_dim))
