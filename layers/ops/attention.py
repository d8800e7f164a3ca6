"""Multi-head scaled dot-product attention."""

import keras
from keras import ops

from .execution import has_gpu, supports_symbolic_tensors
from .similarity import dot_similarity
from .types import Tensor

# The fused kernel casts the bias to the compute dtype, and float16 cannot hold `MASKED_LOGIT`.
_MIN_FUSED_BIAS = -1e4


@supports_symbolic_tensors
def multi_head_attention(
    query: Tensor, key: Tensor, value: Tensor, num_heads: int, bias: Tensor
) -> Tensor:
    """Computes `softmax(query key^T / sqrt(head_dim) + bias) value` for each head.

    Args:
        query: `(batch, query_len, features)`. `num_heads` must divide `features`.
        key: `(batch, key_len, features)`.
        value: `(batch, key_len, features)`.
        num_heads: The number of heads.
        bias: Float32, broadcastable to `(batch, num_heads, query_len, key_len)`.

    Returns:
        The concatenated heads, `(batch, query_len, features)`.

    >>> query, value = ops.ones((1, 1, 2)), ops.array([[[1.0, 2.0], [3.0, 6.0]]])
    >>> attended = multi_head_attention(query, ops.ones((1, 2, 2)), value, 2, ops.zeros(()))
    >>> ops.convert_to_numpy(attended).tolist()
    [[[2.0, 4.0]]]
    """
    # Keras has no fused kernel on TensorFlow, so exported graphs do not depend on the device.
    if keras.backend.backend() != "tensorflow" and has_gpu():
        return _compute_fused_attention(query, key, value, num_heads, bias)
    batch, query_len, feature_dim = ops.shape(query)
    head_dim = feature_dim // num_heads

    def split_heads(x: Tensor, length: Tensor) -> Tensor:  # (batch, heads, length, head_dim)
        return ops.transpose(ops.reshape(x, (batch, length, num_heads, head_dim)), (0, 2, 1, 3))

    key_len = ops.shape(key)[1]
    query = split_heads(query * head_dim**-0.5, query_len)
    logits = dot_similarity(query, split_heads(key, key_len))  # (batch, heads, query_len, key_len)
    weights = ops.cast(ops.softmax(ops.cast(logits, "float32") + bias), value.dtype)
    attended = ops.transpose(ops.matmul(weights, split_heads(value, key_len)), (0, 2, 1, 3))
    return ops.reshape(attended, (batch, query_len, feature_dim))


def _compute_fused_attention(
    query: Tensor, key: Tensor, value: Tensor, num_heads: int, bias: Tensor
) -> Tensor:
    query_len, key_len = query.shape[1], key.shape[1]
    # cuDNN broadcasts a bias over the batch and the heads only.
    bias = ops.maximum(bias, _MIN_FUSED_BIAS) + ops.zeros((1, 1, query_len, key_len))
    # cuDNN has no gradient for an odd length with a bias, and Keras checks the forward pass only.
    has_odd_length = query_len % 2 or key_len % 2
    attended = ops.dot_product_attention(
        *(ops.reshape(x, (*x.shape[:2], num_heads, -1)) for x in (query, key, value)),
        bias=ops.cast(bias, query.dtype),
        flash_attention=False if has_odd_length else None,
    )
    return ops.reshape(attended, query.shape)
