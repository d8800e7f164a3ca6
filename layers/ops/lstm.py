"""The recurrence of an LSTM, for all its directions in one loop."""

from collections.abc import Callable
from typing import Any

from keras import ops

from .execution import supports_symbolic_tensors
from .scan import scan
from .types import Tensor, Tensors


@supports_symbolic_tensors
def lstm_scan(
    gate_inputs: Tensor, recurrent_kernel: Tensor, mask: Tensor, training: bool = False
) -> Tensor:
    """Runs LSTMs from a zero state. A masked step leaves the state unchanged.

    The caller projects the inputs of all steps in one matrix multiplication.

    Args:
        gate_inputs: `x W + b` as `(length, directions, batch, 4 * units)`, in Keras's order:
            input, forget, cell, output.
        recurrent_kernel: `(directions, units, 4 * units)`.
        mask: Boolean `(length, directions, batch, 1)`.
        training: Whether to keep each step's gates for a hand-written gradient. It computes the
            kernel's gradient in one multiplication, where automatic differentiation adds up one
            for each step. Values and gradients are the same either way.

    Returns:
        The hidden state after each step, `(length, directions, batch, units)`.
    """
    kernel = ops.convert_to_tensor(recurrent_kernel, gate_inputs.dtype)
    if training:
        run = ops.custom_gradient(_run_with_gradient)
        return run(gate_inputs, kernel, ops.cast(mask, gate_inputs.dtype))
    return _run_forward(gate_inputs, kernel, ops.cast(mask, "bool"), output_count=1)[0]


def _run_forward(gate_inputs: Tensor, kernel: Tensor, mask: Tensor, output_count: int) -> Tensors:
    """Returns the first `output_count` of the hidden states, the previous cells and the gates."""

    def step(state: Tensors, slices: Tensors) -> tuple[Tensors, Tensors]:
        (hidden, cell), (inputs, is_real) = state, slices
        gates = inputs + ops.matmul(hidden, kernel)
        input_gate, forget_gate, candidate, output_gate = _activate_gates(gates)
        new_cell = ops.where(is_real, forget_gate * cell + input_gate * candidate, cell)
        hidden = ops.where(is_real, output_gate * ops.tanh(new_cell), hidden)
        return [hidden, new_cell], [hidden, cell, gates][:output_count]

    zeros, zero_gates = _make_zeros(gate_inputs)
    return scan(
        step, [zeros, zeros], [gate_inputs, mask], [zeros, zeros, zero_gates][:output_count]
    )


def _run_with_gradient(
    gate_inputs: Tensor, kernel: Tensor, mask: Tensor
) -> tuple[Tensor, Callable[..., Any]]:
    hiddens, previous_cells, all_gates = _run_forward(gate_inputs, kernel, mask > 0, output_count=3)

    def compute_gradients(*args: Tensor, upstream: Tensor | None = None) -> tuple[Tensor, ...]:
        transposed = ops.swapaxes(kernel, 1, 2)

        def step(state: Tensors, slices: Tensors) -> tuple[Tensors, Tensors]:
            (d_hidden, d_cell), (d_output, gates, previous_cell, is_real) = state, slices
            input_gate, forget_gate, candidate, output_gate = _activate_gates(gates)
            cell_tanh = ops.tanh(forget_gate * previous_cell + input_gate * candidate)
            d_hidden = d_hidden + d_output
            d_new_cell = d_cell + d_hidden * output_gate * (1 - cell_tanh * cell_tanh)
            d_gates = ops.concatenate(
                [
                    d_new_cell * candidate * input_gate * (1 - input_gate),
                    d_new_cell * previous_cell * forget_gate * (1 - forget_gate),
                    d_new_cell * input_gate * (1 - candidate * candidate),
                    d_hidden * cell_tanh * output_gate * (1 - output_gate),
                ],
                axis=-1,
            ) * ops.cast(is_real, gates.dtype)
            d_hidden = ops.where(is_real, ops.matmul(d_gates, transposed), d_hidden)
            return [d_hidden, ops.where(is_real, d_new_cell * forget_gate, d_cell)], [d_gates]

        d_outputs = args[0] if upstream is None else upstream  # PyTorch passes it by name
        inputs = [ops.convert_to_tensor(d_outputs), all_gates, previous_cells, mask > 0]
        zeros, zero_gates = _make_zeros(gate_inputs)
        (d_gates,) = scan(step, [zeros, zeros], inputs, [zero_gates], reverse=True)
        d_kernel = [
            ops.matmul(ops.transpose(_flatten_rows(hiddens[:-1, i])), _flatten_rows(d_gates[1:, i]))
            for i in range(kernel.shape[0])
        ]
        return d_gates, ops.stack(d_kernel), ops.zeros_like(mask)

    return hiddens, compute_gradients


def _make_zeros(gate_inputs: Tensor) -> tuple[Tensor, Tensor]:
    """Returns zeros with the shapes of one step's state and of its gates."""
    _, directions, batch, gate_dim = ops.shape(gate_inputs)
    return (
        ops.zeros((directions, batch, gate_dim // 4), gate_inputs.dtype),
        ops.zeros((directions, batch, gate_dim), gate_inputs.dtype),
    )


def _activate_gates(gates: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    input_gate, forget_gate, candidate, output_gate = ops.split(gates, 4, axis=-1)
    return (
        ops.sigmoid(input_gate),
        ops.sigmoid(forget_gate),
        ops.tanh(candidate),
        ops.sigmoid(output_gate),
    )


def _flatten_rows(x: Tensor) -> Tensor:
    return ops.reshape(x, (-1, x.shape[-1]))
