"""Depthwise convolution along the tokens."""

from typing import Literal

from keras import ops

from .execution import is_cpu_xla_context, supports_symbolic_tensors
from .types import Tensor

Padding = Literal["same", "valid", "causal"]


@supports_symbolic_tensors
def depthwise_conv(
    x: Tensor, kernel: Tensor, padding: Padding = "same", dilation_rate: int = 1
) -> Tensor:
    """Convolves each channel with its own filters, with stride 1.

    Args:
        x: `(batch, length, channels)`.
        kernel: `(kernel_size, channels, depth_multiplier)`, as in `keras.layers.DepthwiseConv1D`.
        padding: `"same"`, `"valid"` or `"causal"`.
        dilation_rate: The distance between the kernel's taps.

    Returns:
        `(batch, output_length, channels * depth_multiplier)`.

    >>> sums = depthwise_conv(ops.array([[[1.0], [2.0], [4.0]]]), ops.ones((3, 1, 1)))
    >>> ops.convert_to_numpy(sums).ravel().tolist()
    [3.0, 7.0, 6.0]
    """
    kernel_size, _, depth_multiplier = kernel.shape
    if padding != "causal" and dilation_rate == 1 and not is_cpu_xla_context():
        return ops.depthwise_conv(x, kernel, padding=padding, data_format="channels_last")
    # XLA's grouped convolution is slow on CPUs, but it fuses shifted slices into one loop.
    if depth_multiplier > 1:
        x = ops.reshape(
            ops.stack([x] * depth_multiplier, axis=-1),
            (*ops.shape(x)[:2], x.shape[-1] * depth_multiplier),
        )
    slices = get_shifted_slices(x, kernel_size, padding, dilation_rate)
    taps = ops.unstack(ops.reshape(kernel, (kernel_size, -1)))
    terms = [shifted * tap for shifted, tap in zip(slices, taps, strict=True)]
    return sum(terms[1:], start=terms[0])


def get_shifted_slices(
    x: Tensor, kernel_size: int, padding: Padding = "same", dilation_rate: int = 1
) -> list[Tensor]:
    """Returns what each tap of a convolution reads from `x` `(batch, length, channels)`."""
    span = (kernel_size - 1) * dilation_rate
    pad_sizes = {"same": (span // 2, span - span // 2), "valid": (0, 0), "causal": (span, 0)}
    padded = ops.pad(x, [(0, 0), pad_sizes[padding], (0, 0)])
    return [padded[:, shift : shift - span or None] for shift in range(0, span + 1, dilation_rate)]
