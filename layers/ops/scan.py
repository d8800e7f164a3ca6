"""A loop over time steps that converts to LiteRT and ONNX with a dynamic batch and length."""

from collections.abc import Callable

import keras
from keras import ops

from .types import Tensor, Tensors

Step = Callable[[Tensors, Tensors], tuple[Tensors, Tensors]]


def scan(
    step: Step, state: Tensors, inputs: Tensors, outputs_like: Tensors, reverse: bool = False
) -> Tensors:
    """Runs `state, outputs = step(state, input_slices)` along axis 0 of `inputs`.

    On TensorFlow, `ops.scan` needs outputs shaped like the state, and its tensor lists convert to
    LiteRT only with a static batch size. Here their element shape is a tensor.

    Args:
        step: Returns the next state and the outputs of one step, both as lists.
        state: The initial state.
        inputs: Tensors with the same length on axis 0.
        outputs_like: Tensors with the shapes and dtypes of one step's outputs.
        reverse: Whether to start at the last index.

    Returns:
        Each output, stacked on axis 0 in the order of `inputs`.
    """
    if keras.backend.backend() != "tensorflow":
        return ops.scan(step, list(state), list(inputs), reverse=reverse)[1]
    import tensorflow as tf

    length = ops.shape(inputs[0])[0]
    shapes = [tf.stack(ops.shape(y)) for y in outputs_like]
    input_arrays = [tf.TensorArray(x.dtype, length).unstack(x) for x in inputs]

    def run_step(count: Tensor, state: Tensors, buffers: Tensors) -> tuple[Tensor, ...]:
        index = length - 1 - count if reverse else count
        state, outputs = step(state, [array.read(index) for array in input_arrays])
        buffers = [
            tf.raw_ops.TensorListSetItem(input_handle=buffer, index=index, item=y)
            for buffer, y in zip(buffers, outputs, strict=True)
        ]
        return count + 1, state, buffers

    buffers = [
        tf.raw_ops.TensorListReserve(
            element_shape=shape, num_elements=length, element_dtype=y.dtype
        )
        for shape, y in zip(shapes, outputs_like, strict=True)
    ]
    _, _, buffers = tf.while_loop(
        lambda count, *_: count < length,
        run_step,
        (0, list(state), buffers),
        maximum_iterations=length,  # XLA needs it for the gradient
    )
    return [
        tf.reshape(
            tf.raw_ops.TensorListStack(
                input_handle=buffer, element_shape=shape, element_dtype=y.dtype
            ),
            (length, *ops.shape(y)),
        )
        for buffer, shape, y in zip(buffers, shapes, outputs_like, strict=True)
    ]
