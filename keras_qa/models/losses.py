"""The training objectives of a `QuestionAnswerer`."""

from collections.abc import Callable
from typing import Any

import keras
from keras import ops

from keras_qa.layers.base import deserialize_arguments, register
from keras_qa.layers.ops import log_probability, span_f1
from keras_qa.layers.ops.types import Config, Tensor

Reward = Callable[[Tensor, Tensor, Tensor], Tensor]


@register
class SpanCrossEntropy(keras.losses.Loss):
    """Cross entropy of the true start plus that of the true end.

    For a reader that iterates, it is summed over the iterations that each example ran.

    This loss and its subclasses receive these float32 tensors, with one row per question:

    - `y_true["span"]`: `(batch, 2)`. The position after the context means "no answer".
    - `y_true["word_ids"]`: `(batch, context_len)`, as `ops.span_f1` takes them.
    - `y_true[name]` for the fields of `batching.features.SoftTargets`, if the data has soft labels.
    - `y_pred["logits"]`: `(batch, iterations, 2, positions)`, for the start and the end.
    - `y_pred["context_logits"]`: the same without the position for "no answer".
    - `y_pred["iterations"]`: how many iterations each example ran, `(batch,)`.
    - `y_pred["greedy_span"]`: the independent argmax of the start and the end, `(batch, 2)`.
    - `y_pred["sampled_span"]` and `y_pred["sampled_log_probability"]`: see `DynamicPointer`.
    - `y_pred["task_log_variances"]`: see `MixedObjective`.

    Any other Keras loss receives the span `(batch, 2)` and the last logits `(batch, 2, positions)`.

    Attributes:
        logged_terms: The keys of `compute_loss_terms` whose means `fit` and `evaluate` log.
        uses_task_weights: Whether the model trains `task_log_variances`.
    """

    logged_terms: tuple[str, ...] = ()
    uses_task_weights = False

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs | {"dtype": "float32"})

    def compute_loss_terms(
        self, y_true: dict[str, Tensor], y_pred: dict[str, Tensor]
    ) -> dict[str, Tensor]:
        """Returns named values for each example, `(batch,)`, which `call` combines."""
        logits, iterations = y_pred["logits"], ops.cast(y_pred["iterations"], "float32")
        log_likelihood = ops.sum(log_probability(logits, y_true["span"][:, None, :]), axis=2)
        has_run = ops.arange(logits.shape[1], dtype="float32") < iterations[:, None]
        return {"cross_entropy": -ops.sum(ops.where(has_run, log_likelihood, 0.0), axis=1)}

    def call(self, y_true: dict[str, Tensor], y_pred: dict[str, Tensor]) -> Tensor:
        return self.compute_loss_terms(y_true, y_pred)["cross_entropy"]


@register
class MixedObjective(SpanCrossEntropy):
    """DCN+'s cross entropy plus self-critical policy gradient (Xiong et al. 2018, section 2.2).

    The policy term rewards a sampled span by how far it beats the greedy one. The two terms are
    weighted as `exp(-v) / 2 * term + v` (Kendall et al. 2018). The model learns both `v` as its
    `task_log_variances`, and keeps them in [-3, 3]: the policy term is often negative, and an
    unbounded `v` would then decrease indefinitely.

    It logs `cross_entropy`, `policy_loss`, the sampled span's `reward`, and `iterations`. The
    total `loss` is not a measure of progress.

    Args:
        reward: Called as `reward(word_ids, span, true_span)`, and returns `(batch,)`. Word-overlap
            F1 by default. To save a model compiled with another, register the function with Keras.

    >>> from keras_qa.models import QuestionAnswerer
    >>> QuestionAnswerer.from_preset("qanet_tiny_en").compile(loss=MixedObjective())
    """

    logged_terms = ("cross_entropy", "policy_loss", "reward", "iterations")
    uses_task_weights = True

    def __init__(self, reward: Reward | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.reward = reward

    def compute_loss_terms(
        self, y_true: dict[str, Tensor], y_pred: dict[str, Tensor]
    ) -> dict[str, Tensor]:
        def compute_reward(span: Tensor) -> Tensor:
            arguments = (ops.cast(x, "int32") for x in (y_true["word_ids"], span, y_true["span"]))
            return ops.stop_gradient(ops.cast((self.reward or span_f1)(*arguments), "float32"))

        sampled_reward = compute_reward(y_pred["sampled_span"])
        advantage = sampled_reward - compute_reward(y_pred["greedy_span"])
        # Its value is -advantage, and its gradient that of -advantage * log_probability.
        log_prob = y_pred["sampled_log_probability"]
        policy_loss = -advantage * (1 + log_prob - ops.stop_gradient(log_prob))
        return super().compute_loss_terms(y_true, y_pred) | {
            "policy_loss": policy_loss,
            "reward": sampled_reward,
            "iterations": y_pred["iterations"],
        }

    def call(self, y_true: dict[str, Tensor], y_pred: dict[str, Tensor]) -> Tensor:
        terms, log_variances = self.compute_loss_terms(y_true, y_pred), y_pred["task_log_variances"]
        losses = ops.stack([terms["cross_entropy"], terms["policy_loss"]], axis=-1)
        return ops.sum(0.5 * ops.exp(-log_variances) * losses + log_variances, axis=-1)

    def get_config(self) -> Config:
        return super().get_config() | {"reward": keras.saving.serialize_keras_object(self.reward)}

    @classmethod
    def from_config(cls, config: Config) -> "MixedObjective":
        return cls(**deserialize_arguments(config))


@register
class DistillationLoss(SpanCrossEntropy):
    """Trains on a teacher's soft labels (Hinton et al. 2015), and on gold labels where none exist.

    With `p` the teacher's probability of an answer and `q` its distribution over tokens, it is

        p * cross_entropy(q, softmax(logits))
        + answerability_weight * binary_cross_entropy(p, sigmoid(logsumexp(logits)))

    averaged over the start and the end, and over all iterations of a reader that iterates. "No
    answer" has logit 0, so `logsumexp(logits)` is the model's log-odds of an answer. A gold label
    is the case of a one-hot `q` and a `p` of 1 or 0.

    It logs `span_loss` and `answerability_loss`.

    Args:
        answerability_weight: The weight of the binary cross entropy.
        hard_label_weight: For examples with soft labels, the fraction of the loss that comes from
            their hard label: the gold answer if there is one, or else the teacher's best.

    >>> from keras_qa.models import QuestionAnswerer
    >>> QuestionAnswerer.from_preset("qanet_tiny_en").compile(loss=DistillationLoss())
    """

    logged_terms = ("span_loss", "answerability_loss")

    def __init__(
        self, answerability_weight: float = 0.5, hard_label_weight: float = 0.0, **kwargs: Any
    ) -> None:
        if not (answerability_weight >= 0 and 0 <= hard_label_weight <= 1):
            raise ValueError(
                "`answerability_weight` must be non-negative and `hard_label_weight` in [0, 1]. "
                f"Received: {answerability_weight=}, {hard_label_weight=}"
            )
        super().__init__(**kwargs)
        self.answerability_weight = answerability_weight
        self.hard_label_weight = hard_label_weight

    def compute_loss_terms(
        self, y_true: dict[str, Tensor], y_pred: dict[str, Tensor]
    ) -> dict[str, Tensor]:
        logits = y_pred["context_logits"]  # (batch, iterations, 2, context_len)
        context_length = ops.shape(logits)[-1]

        def encode_one_hot(positions: Tensor) -> Tensor:
            tokens = ops.arange(context_length, dtype="int32")
            return ops.cast(ops.cast(positions, "int32")[..., None] == tokens, "float32")

        # `targets` is p * q, `(batch, 2, context_len)`. "No answer" matches no token.
        targets = encode_one_hot(y_true["span"])
        answer_probability = ops.sum(targets[:, 0], axis=-1)
        if "soft_positions" in y_true:
            soft_probability = y_true["answer_probability"]
            masses = soft_probability[:, None, None] * y_true["soft_probabilities"]
            soft_targets = ops.sum(encode_one_hot(y_true["soft_positions"]) * masses[..., None], 2)
            soft_weight = 1 - self.hard_label_weight
            targets += soft_weight * (soft_targets - targets)
            answer_probability += soft_weight * (soft_probability - answer_probability)

        log_odds = ops.logsumexp(logits, axis=-1)
        span_loss = ops.sum(targets[:, None] * (log_odds[..., None] - logits), axis=-1)
        answerability_loss = ops.softplus(log_odds) - answer_probability[:, None, None] * log_odds
        return {
            "span_loss": ops.mean(span_loss, axis=(1, 2)),
            "answerability_loss": ops.mean(answerability_loss, axis=(1, 2)),
        }

    def call(self, y_true: dict[str, Tensor], y_pred: dict[str, Tensor]) -> Tensor:
        terms = self.compute_loss_terms(y_true, y_pred)
        return terms["span_loss"] + self.answerability_weight * terms["answerability_loss"]

    def get_config(self) -> Config:
        return super().get_config() | {
            "answerability_weight": self.answerability_weight,
            "hard_label_weight": self.hard_label_weight,
        }


def bound_log_variances(values: Tensor) -> Tensor:
    return ops.clip(values, -3.0, 3.0)
