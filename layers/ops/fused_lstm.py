"""A whole LSTM as one built-in TensorFlow kernel."""

import keras
from keras import ops

from .types import Tensor


def fused_lstm(x: Tensor, mask: Tensor, cell: keras.layers.LSTMCell, reverse: bool) -> Tensor:
    """Runs one direction in one kernel, where a loop launches many at each step.

    Args:
        x: Float32 `(batch, length, features)`.
        mask: Boolean `(batch, length)`.
        cell: Holds the weights. Its activations must be the default ones.
        reverse: Whether to read from right to left.

    Returns:
        The state at each token, `(batch, length, units)`. At padding it is arbitrary.
    """
    import tensorflow as tf

    batch, length, _ = ops.shape(x)

    def reorder(values: Tensor, rows: Tensor, shape: tuple[Tensor, Tensor]) -> Tensor:
        feature_dim = values.shape[-1]
        return tf.reshape(
            tf.gather(tf.reshape(values, (-1, feature_dim)), rows), (*shape, feature_dim)
        )

    # The kernel takes no mask, so each row's real tokens are moved to the front, in input order.
    time = tf.range(length)
    order = tf.math.top_k(tf.where(mask, time + 1 if reverse else length - time, 0), length).indices
    rows = tf.reshape(tf.transpose(order) + tf.range(batch) * length, [-1])
    state, peephole = tf.zeros((batch, cell.units)), tf.zeros(cell.units)
    states = tf.raw_ops.BlockLSTM(
        seq_len_max=tf.cast(length, tf.int64),
        x=reorder(x, rows, (length, batch)),
        cs_prev=state,
        h_prev=state,
        w=_in_kernel_order(ops.concatenate([cell.kernel, cell.recurrent_kernel])),
        wci=peephole,
        wcf=peephole,
        wco=peephole,
        b=_in_kernel_order(cell.bias.value),
        forget_bias=0.0,
        cell_clip=0.0,  # none
    ).h
    return reorder(states, tf.math.invert_permutation(rows), (batch, length))


def _in_kernel_order(gates: Tensor) -> Tensor:
    # BlockLSTMV2 has Keras's order, but TensorFlow gives it the gradient for this one.
    input_gate, forget_gate, candidate, output_gate = ops.split(gates, 4, axis=-1)
    return ops.concatenate([input_gate, candidate, forget_gate, output_gate], axis=-1)
