"""Maxout: the maximum over a pool of linear pieces."""

from keras import ops

from .execution import supports_symbolic_tensors
from .types import Tensor


@supports_symbolic_tensors
def maxout(x: Tensor, pool_size: int) -> Tensor:
    """Takes the largest of `pool_size` pieces: `(..., pool_size * features)` to `(..., features)`.

    >>> ops.convert_to_numpy(maxout(ops.array([[1.0, 5.0, 3.0, 2.0]]), 2)).tolist()
    [[3.0, 5.0]]
    """
    feature_dim = x.shape[-1] // pool_size
    # tf2onnx miscompiles a reshape that splits the last axis and keeps several dynamic ones.
    pooled = ops.max(ops.reshape(x, (-1, pool_size, feature_dim)), axis=1)
    return ops.reshape(pooled, (*ops.shape(x)[:-1], feature_dim))
