from typing import Any

from keras import ops

from .base import Layer, register
from .ops.types import Shape, Tensor


@register
class LayerNorm(Layer):
    """Layer normalization over the last axis, in fewer kernels than Keras's own layer.

    Args:
        epsilon: Added to the variance.

    >>> ops.convert_to_numpy(LayerNorm()(ops.array([[1.0, 5.0]]))).round(3).tolist()
    [[-1.0, 1.0]]
    """

    def __init__(self, epsilon: float = 1e-6, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.epsilon = epsilon

    def build(self, input_shape: Shape) -> None:
        shape = input_shape[-1:]
        self.scale = self.add_weight(shape=shape, initializer="ones", name="scale")
        self.offset = self.add_weight(shape=shape, initializer="zeros", name="offset")

    def call(self, x: Tensor) -> Tensor:
        x = ops.cast(x, "float32")
        centred = x - ops.mean(x, axis=-1, keepdims=True)
        variance = ops.mean(ops.square(centred), axis=-1, keepdims=True)
        normalized = ops.cast(centred * ops.rsqrt(variance + self.epsilon), self.compute_dtype)
        return normalized * self.scale + self.offset

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return input_shape
