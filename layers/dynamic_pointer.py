from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import keras
from keras import ops

from .base import Layer, build_layer, register, require_choice, require_positive
from .hmn import HMN
from .ops import log_probability, mask_logits, sample_position, zero_padding
from .ops.execution import is_cpu_xla_context
from .ops.indexing import argmax, gather_positions
from .ops.scan import scan
from .ops.types import Shape, Tensor, Tensors
from .position_scorer import MLPScorer, PositionScorer
from .recurrent import Cell

Scorer = Literal["hmn", "mlp"]


class _DecoderTrace(NamedTuple):
    logits: Tensor  # (batch, iterations, 2, length)
    positions: Tensor  # (batch, iterations, 2)
    ran: Tensor  # (batch, iterations)


@register
class DynamicPointer(Layer):
    """The dynamic pointing decoder (Xiong et al. 2017, section 2.3).

    It starts at the first token. At each iteration a recurrent cell reads the encodings at the
    current start and end; one `HMN` then moves the start, and another the end. An example stops
    once an iteration after the first moves neither, independently of the rest of the batch.

    Args:
        hidden_dim: The hidden size of the cell and of the HMNs.
        pool_size: The number of pieces in each maxout of the HMNs.
        max_iterations: The maximum number of iterations.
        num_experts: The number of experts in the first layer of the HMNs, or 0 for a maxout.
        scorer: `"hmn"`, or `"mlp"` for an `MLPScorer`.
        cell: `"lstm"` or `"gru"`.
        seed: The random seed of the sampled run.
        kernel_initializer: The initializer of every kernel.
        bias_initializer: The initializer of every bias.
        kernel_regularizer: The regularizer of every kernel.
        bias_regularizer: The regularizer of every bias.
        kernel_constraint: The constraint on every kernel.
        bias_constraint: The constraint on every bias.
        recurrent_initializer: The initializer of the cell's recurrent kernel.
        recurrent_regularizer: The regularizer of the cell's recurrent kernel.
        recurrent_constraint: The constraint on the cell's recurrent kernel.

    Call arguments:
        encoding: `(batch, length, features)`.
        mask: `(batch, length)`.
        return_details: Whether to return the dict below too.
        training: With `return_details`, whether a second run samples its positions.

    Returns:
        Start logits and end logits, each float32 `(batch, max_iterations, length)`. After an
        example stops, its last ones repeat. With `return_details`, also a dict:

        - `positions`: the start and end after each iteration, `(batch, max_iterations, 2)`.
        - `iterations`: how many each example ran, `(batch,)`.
        - `sampled_span`: where a run ends that draws each position from its logits and feeds the
          draws back, `(batch, 2)`. Outside training this is the greedy run.
        - `sampled_log_probability`: of all the draws of that run, `(batch,)`.

    >>> start_logits, end_logits = DynamicPointer(4, pool_size=2)(ops.ones((2, 9, 8)))
    >>> tuple(start_logits.shape)
    (2, 4, 9)
    """

    def __init__(
        self,
        hidden_dim: int,
        pool_size: int = 16,
        max_iterations: int = 4,
        num_experts: int = 0,
        scorer: Scorer = "hmn",
        cell: Cell = "lstm",
        seed: int | None = None,
        kernel_initializer: Any = "glorot_uniform",
        bias_initializer: Any = "zeros",
        kernel_regularizer: Any = None,
        bias_regularizer: Any = None,
        kernel_constraint: Any = None,
        bias_constraint: Any = None,
        recurrent_initializer: Any = "orthogonal",
        recurrent_regularizer: Any = None,
        recurrent_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(hidden_dim=hidden_dim, pool_size=pool_size, max_iterations=max_iterations)
        require_choice("scorer", scorer, Scorer)
        require_choice("cell", cell, Cell)
        self.hidden_dim = hidden_dim
        self.pool_size = pool_size
        self.max_iterations = max_iterations
        self.num_experts = num_experts
        self.scorer = scorer
        self.cell = cell
        self.seed = seed
        self.kernel_initializer = kernel_initializer
        self.bias_initializer = bias_initializer
        self.kernel_regularizer = kernel_regularizer
        self.bias_regularizer = bias_regularizer
        self.kernel_constraint = kernel_constraint
        self.bias_constraint = bias_constraint
        self.recurrent_initializer = recurrent_initializer
        self.recurrent_regularizer = recurrent_regularizer
        self.recurrent_constraint = recurrent_constraint
        self.seed_generator = keras.random.SeedGenerator(seed)

    def build(self, input_shape: Shape) -> None:
        feature_dim, dtype = input_shape[-1], self.dtype_policy
        cell = keras.layers.LSTMCell if self.cell == "lstm" else keras.layers.GRUCell
        options = self.get_dense_options() | self.get_weight_options("recurrent_", "recurrent_")
        self.decoder = build_layer(
            cell(self.hidden_dim, dtype=dtype, name="decoder", **options), (None, 2 * feature_dim)
        )

        def build_scorer(name: str) -> PositionScorer:
            options = self.get_dense_options() | {"dtype": dtype, "name": name}
            layer = (
                HMN(self.hidden_dim, self.pool_size, self.num_experts, **options)
                if self.scorer == "hmn"
                else MLPScorer(self.hidden_dim, **options)
            )
            return build_layer(
                layer,
                input_shape,
                (None, self.hidden_dim),
                (None, feature_dim),
                (None, feature_dim),
            )

        self.scorers = [build_scorer("start"), build_scorer("end")]

    def call(
        self,
        encoding: Tensor,
        mask: Tensor | None = None,
        return_details: bool = False,
        training: bool = False,
    ) -> tuple[Any, ...]:
        encoding = zero_padding(encoding, mask)
        projections = [scorer.project(encoding) for scorer in self.scorers]
        # The loop over examples pays off under XLA on a CPU; its gradient is slow to compile.
        skips_stopped = is_cpu_xla_context() and not training
        greedy = sampled = self._run(encoding, projections, mask, argmax, skips_stopped)
        start_logits, end_logits = ops.unstack(greedy.logits, axis=2)
        if not return_details:
            return start_logits, end_logits

        if training:
            sampled = self._run(
                encoding,
                projections,
                mask,
                lambda x: sample_position(x, self.seed_generator),
            )
        draws = ops.sum(log_probability(sampled.logits, sampled.positions), axis=2)
        details = {
            "positions": greedy.positions,
            "iterations": ops.sum(ops.cast(greedy.ran, "int32"), axis=1),
            "sampled_span": sampled.positions[:, -1],
            "sampled_log_probability": ops.sum(ops.where(sampled.ran, draws, 0.0), axis=1),
        }
        return start_logits, end_logits, details

    def _run(
        self,
        encoding: Tensor,
        projections: list[Tensors],
        mask: Tensor | None,
        choose: Callable[[Tensor], Tensor],
        skips_stopped: bool = False,
    ) -> _DecoderTrace:
        batch = ops.shape(encoding)[0]
        first = ops.zeros((batch,), "int32") if mask is None else argmax(ops.cast(mask, "int32"))
        vectors = [gather_positions(encoding, first)] * 2  # at the start and at the end
        states = self.decoder.get_initial_state(batch)
        running = ops.ones((batch,), "bool")

        history: list[_DecoderTrace] = []
        for iteration in range(self.max_iterations):
            state, states = self.decoder(ops.concatenate(vectors, axis=-1), states)
            scores, choices = [], []
            for side, (scorer, projected) in enumerate(zip(self.scorers, projections, strict=True)):
                estimate = ops.concatenate([state, *vectors], axis=-1)
                # No example stops before the end of the second iteration.
                if skips_stopped and iteration > 1:
                    unmasked = _score_running_examples(scorer, projected, estimate, running)
                else:
                    unmasked = scorer.score(projected, estimate)
                scores.append(mask_logits(unmasked, mask))
                choices.append(choose(scores[-1]))
                vectors[side] = gather_positions(encoding, choices[-1])
            logits, positions, ran = ops.stack(scores, axis=1), ops.stack(choices, axis=1), running
            if iteration > 0:
                logits = ops.where(ops.reshape(ran, (-1, 1, 1)), logits, history[-1].logits)
                positions = ops.where(ops.expand_dims(ran, 1), positions, history[-1].positions)
                running = ops.any(positions != history[-1].positions, axis=1)
            history.append(_DecoderTrace(logits, positions, ran))
        return _DecoderTrace(
            *(ops.stack(list(steps), axis=1) for steps in zip(*history, strict=True))
        )

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor | None) -> None:
        return None

    def compute_output_spec(self, encoding: Tensor, *_: Any, **kwargs: Any) -> tuple[Any, ...]:
        batch, length, _width = encoding.shape
        logits = [keras.KerasTensor((batch, self.max_iterations, length)) for _side in range(2)]
        details = {
            "positions": keras.KerasTensor((batch, self.max_iterations, 2), "int32"),
            "iterations": keras.KerasTensor((batch,), "int32"),
            "sampled_span": keras.KerasTensor((batch, 2), "int32"),
            "sampled_log_probability": keras.KerasTensor((batch,)),
        }
        return (*logits, details) if kwargs.get("return_details") else tuple(logits)


def _score_running_examples(
    scorer: PositionScorer, projected: Tensors, estimate: Tensor, running: Tensor
) -> Tensor:
    """Returns `scorer.score`, computed only where `running` `(batch,)` is true and 0 elsewhere."""
    zeros = ops.zeros(ops.shape(projected[0])[1:2], scorer.compute_dtype)

    def step(state: Tensors, slices: Tensors) -> tuple[Tensors, Tensors]:
        def score_example() -> Tensor:
            example_estimate, *example = (ops.expand_dims(x, 0) for x in slices[1:])
            return scorer.score(example, example_estimate)[0]

        return state, [ops.cond(slices[0], score_example, lambda: zeros)]

    return scan(step, [], [running, estimate, *projected], [zeros])[0]
