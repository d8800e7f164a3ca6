from typing import Any

import keras
from keras import ops

from .base import Layer, register, require_choice, require_positive
from .ops import depthwise_conv, zero_padding
from .ops.depthwise import Padding
from .ops.strides import compute_output_mask, subsample
from .ops.types import Shape, Tensor


@register
class DepthwiseSeparableConv1D(Layer):
    """A convolution along the tokens for each channel, then one across channels (Chollet 2017).

    Unlike `keras.layers.SeparableConv1D`, it supports masks. The unmasked outputs of an example
    are those of that layer on the example alone, without its padding.

    Args:
        filters: The number of output features.
        kernel_size: The number of taps of each depthwise filter.
        activation: Applied after the bias.
        strides: The distance between output positions.
        padding: `"same"`, `"valid"`, or `"causal"`, where no output depends on a later token.
        dilation_rate: The distance between the taps.
        depth_multiplier: The number of depthwise filters for each input channel.
        use_bias: Whether to add a bias.
        depthwise_initializer: Defaults to a normal distribution with variance `1 / kernel_size`.
        pointwise_initializer: The initializer of the pointwise kernel.
        bias_initializer: The initializer of the bias.
        depthwise_regularizer: The regularizer of the depthwise kernel.
        pointwise_regularizer: The regularizer of the pointwise kernel.
        bias_regularizer: The regularizer of the bias.
        depthwise_constraint: The constraint on the depthwise kernel.
        pointwise_constraint: The constraint on the pointwise kernel, which has two axes.
        bias_constraint: The constraint on the bias.

    Call arguments:
        x: `(batch, length, features)`.
        mask: `(batch, length)`.

    Returns:
        `(batch, output_length, filters)`, with a mask of that length.

    >>> tuple(DepthwiseSeparableConv1D(16, 7, strides=2)(ops.ones((2, 5, 8))).shape)
    (2, 3, 16)
    """

    def __init__(
        self,
        filters: int,
        kernel_size: int,
        activation: Any = None,
        strides: int = 1,
        padding: Padding = "same",
        dilation_rate: int = 1,
        depth_multiplier: int = 1,
        use_bias: bool = True,
        depthwise_initializer: Any = None,
        pointwise_initializer: Any = "glorot_uniform",
        bias_initializer: Any = "zeros",
        depthwise_regularizer: Any = None,
        pointwise_regularizer: Any = None,
        bias_regularizer: Any = None,
        depthwise_constraint: Any = None,
        pointwise_constraint: Any = None,
        bias_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(
            filters=filters,
            kernel_size=kernel_size,
            strides=strides,
            dilation_rate=dilation_rate,
            depth_multiplier=depth_multiplier,
        )
        require_choice("padding", padding, Padding)
        self.filters = filters
        self.kernel_size = kernel_size
        self.activation = activation
        self.strides = strides
        self.padding = padding
        self.dilation_rate = dilation_rate
        self.depth_multiplier = depth_multiplier
        self.use_bias = use_bias
        # Keras's default counts every channel in the fan-in, though each filter reads only one.
        self.depthwise_initializer = depthwise_initializer or keras.initializers.RandomNormal(
            stddev=kernel_size**-0.5
        )
        self.pointwise_initializer = pointwise_initializer
        self.bias_initializer = bias_initializer
        self.depthwise_regularizer = depthwise_regularizer
        self.pointwise_regularizer = pointwise_regularizer
        self.bias_regularizer = bias_regularizer
        self.depthwise_constraint = depthwise_constraint
        self.pointwise_constraint = pointwise_constraint
        self.bias_constraint = bias_constraint

    def build(self, input_shape: Shape) -> None:
        self.compute_output_shape(input_shape)
        channels = input_shape[-1]
        self.depthwise_kernel = self.add_weight(
            shape=(self.kernel_size, channels, self.depth_multiplier),
            name="depthwise_kernel",
            **self.get_weight_options("depthwise_"),
        )
        self.pointwise = self.add_dense(
            channels * self.depth_multiplier,
            self.filters,
            "pointwise",
            self.use_bias,
            self.activation,
            **self.get_dense_options("pointwise_"),
        )

    def call(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        kernel = ops.convert_to_tensor(self.depthwise_kernel, x.dtype)
        x = depthwise_conv(zero_padding(x, mask), kernel, self.padding, self.dilation_rate)
        if self.strides > 1:
            mask = ops.ones(ops.shape(x)[:2], "bool") if mask is None else mask
            x = subsample(x, mask, self.strides, self._span, self.padding)
        return self.pointwise(x)

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor | None) -> Tensor | None:
        if previous_mask is None or (self.strides == 1 and self.padding != "valid"):
            return previous_mask
        return compute_output_mask(previous_mask, self.strides, self._span, self.padding)

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        batch, length, _ = input_shape
        if length is None:
            return (batch, None, self.filters)
        if self.padding == "valid":
            if length <= self._span:
                raise ValueError(
                    f'With padding="valid", the input needs at least {self._span + 1} positions. '
                    f"Received: input_shape={input_shape}"
                )
            length -= self._span
        return (batch, -(-length // self.strides), self.filters)

    @property
    def _span(self) -> int:
        """The distance from the first tap to the last."""
        return (self.kernel_size - 1) * self.dilation_rate
