"""Trains a backbone on packed batches: the forward pass, the loss, the metrics and the step."""

from collections.abc import Sequence
from typing import Any

import keras
from keras import ops

from keras_qa.backbones.backbone import Backbone
from keras_qa.inference.span_decoding import append_no_answer_logit, decode_spans, stack_logits
from keras_qa.layers.base import deserialize_arguments
from keras_qa.layers.ops import log_probability, mask_logits, sample_position
from keras_qa.layers.ops.types import Config, Tensor
from keras_qa.models.losses import SpanCrossEntropy, bound_log_variances
from keras_qa.models.metrics import (
    SPAN_METRIC_NAMES,
    RunningMeans,
    compute_span_metrics,
    resolve_monitor_mode,
)
from keras_qa.models.multi_worker import MultiWorkerMixin
from keras_qa.optimizers.stable_optimizer import StableOptimizer, SwapEMAWeights
from keras_qa.text import Preprocessor
from keras_qa.utils.backend import get_replica_count, is_tensorflow_backend, tf

_PREDICTION_KEYS = ("example_index", "start", "end", "score")


class SpanModel(MultiWorkerMixin, keras.Model):
    """The part of `QuestionAnswerer` that works on token arrays, on any backend."""

    def __init__(
        self,
        backbone: Backbone,
        preprocessor: Preprocessor,
        no_answer_threshold: float | None,
        l2: float,
        **kwargs: Any,
    ) -> None:
        super().__init__(**{"dtype": backbone.dtype_policy} | kwargs)
        self.backbone = backbone
        self.preprocessor = preprocessor
        self.no_answer_threshold = no_answer_threshold
        self.l2 = l2
        self.seed_generator = keras.random.SeedGenerator()
        # A Keras loss cannot own variables, so the model holds those of `MixedObjective`.
        self.task_log_variances = self.add_weight(
            shape=(2,),
            initializer="zeros",
            dtype="float32",
            autocast=False,
            constraint=bound_log_variances,
            name="task_log_variances",
        )
        self._running_means = RunningMeans(())
        self.built = True

    @property
    def max_answer_length(self) -> int:
        return self.preprocessor.max_answer_length

    @property
    def supports_no_answer(self) -> bool:
        """Whether the logits have a position for "no answer"."""
        return self.no_answer_threshold is not None

    def call(self, x: dict[str, Any], training: bool = False) -> dict[str, Tensor]:
        """Encodes each window of the packs once, and runs the reader for each of its questions."""
        pack_count, window_count = ops.shape(x["context"]["padding_mask"])[:2]
        first_window = ops.arange(pack_count, dtype="int32")[:, None] * window_count
        window_index = _merge_packs(ops.cast(x["context_index"], "int32") + first_window)
        encoder = self.backbone.encoder
        windows = encoder(_merge_packs(x["context"]), is_context=True, training=training)
        context = {name: ops.take(values, window_index, axis=0) for name, values in windows.items()}
        question = encoder(_merge_packs(x["question"]), training=training)
        outputs = self.backbone.reader(context, question, training=training)

        logits = mask_logits(stack_logits(outputs), context["padding_mask"][:, None, None, :])
        best = decode_spans(logits[:, -1], self.supports_no_answer, self.max_answer_length)
        span = best.spans[:, 0]
        start, end = ops.unstack(span + _merge_packs(x["window_offset"])[:, None], axis=1)
        greedy_span = ops.argmax(logits[:, -1], axis=-1)
        if "sampled_span" not in outputs:  # a reader that does not iterate
            draw = sample_position(logits[:, -1], self.seed_generator) if training else greedy_span
            log_prob = ops.sum(log_probability(logits[:, -1], draw), axis=-1)
            outputs = outputs | {"sampled_span": draw, "sampled_log_probability": log_prob}
        return {
            "greedy_span": greedy_span,
            "sampled_span": outputs["sampled_span"],
            "sampled_log_probability": outputs["sampled_log_probability"],
            "context_logits": logits,
            "logits": append_no_answer_logit(logits) if self.supports_no_answer else logits,
            "iterations": outputs.get("iterations", ops.ones_like(window_index)),
            "span": span,
            "no_answer_score": best.no_answer_score,
            "example_index": _merge_packs(x["example_index"]),
            "start": start,
            "end": end,
            "score": ops.exp(best.log_scores[:, 0]),
        }

    def compile(
        self,
        optimizer: Any = "auto",
        loss: Any = "auto",
        metrics: Any = "auto",
        jit_compile: Any = "auto",
        **kwargs: Any,
    ) -> None:
        """Configures training. Each "auto" can be replaced independently.

        Args:
            optimizer: By default QANet's Adam inside a `StableOptimizer`. Another optimizer is
                used as given, so wrap it to keep clipping, the EMA and the non-finite guard.
            loss: By default `SpanCrossEntropy`, whose docstring lists what other losses receive.
            metrics: Logged in addition to `f1` and `exact_match`. They receive the true span
                `(batch, 2)` and the logits `(batch, 2, positions)`. Empty slots have weight 0.
            jit_compile: By default XLA is on, unless the model runs eagerly or on replicas.
        """
        if optimizer == "auto":
            optimizer = StableOptimizer(keras.optimizers.Adam(1e-3, beta_1=0.8))
        if jit_compile == "auto" and is_tensorflow_backend():
            jit_compile = get_replica_count(self) == 1 and not kwargs.get("run_eagerly")
        kwargs["weighted_metrics"] = [
            *([] if metrics in ("auto", None) else metrics),
            *(kwargs.get("weighted_metrics") or []),
        ]
        loss = SpanCrossEntropy() if loss == "auto" else loss
        self.task_log_variances.trainable = getattr(loss, "uses_task_weights", False)
        self._running_means = RunningMeans((*SPAN_METRIC_NAMES, *getattr(loss, "logged_terms", ())))
        super().compile(optimizer=optimizer, loss=loss, jit_compile=jit_compile, **kwargs)
        if stable_optimizer := self._get_stable_optimizer():
            stable_optimizer.set_pretrained_variables(
                self.backbone.token_encoder.pretrained_variables
            )

    def get_compile_config(self) -> Config | None:
        config = super().get_compile_config()
        return config and config | {"optimizer_built": self.optimizer.built}

    def compile_from_config(self, config: Config) -> None:
        # Release 0.1 stored `f1` and `exact_match` among the compiled metrics.
        metrics = [m for m in config["weighted_metrics"] if "keras_qa>SpanMetric" not in str(m)]
        arguments = deserialize_arguments(config | {"weighted_metrics": metrics})
        optimizer_built = arguments.pop("optimizer_built")
        self.compile(**arguments)
        if optimizer_built:
            self.build_optimizer()

    @property
    def metrics(self) -> list[keras.Metric]:
        """The loss, `f1`, `exact_match`, the compiled metrics and the loss's logged terms."""
        keras_metrics, means = super().metrics, self._running_means.metrics
        count = len(SPAN_METRIC_NAMES)
        return [*keras_metrics[:1], *means[:count], *keras_metrics[1:], *means[count:]]

    def fit(self, *args: Any, callbacks: Sequence[Any] | None = None, **kwargs: Any) -> Any:
        """`keras.Model.fit`. With a `StableOptimizer`, callbacks see the EMA weights."""
        flat_callbacks = keras.tree.flatten(callbacks or [])
        for callback in flat_callbacks:
            resolve_monitor_mode(callback)
        if stable_optimizer := self._get_stable_optimizer():
            self.build_optimizer()
            flat_callbacks.insert(0, SwapEMAWeights(stable_optimizer))
        # Packed batches are shuffled when they are built.
        return super().fit(*args, callbacks=flat_callbacks, **kwargs | {"shuffle": False})

    def save(self, *args: Any, **kwargs: Any) -> None:
        """`keras.Model.save`, without optimizer state that the loaded model could not use.

        That is the state of an optimizer that has taken no step, and that of a backbone with LoRA
        or quantized layers, which loads with other trainable variables than it was trained with.
        """
        optimizer = getattr(self, "optimizer", None)
        if optimizer is None or not optimizer.built:
            return super().save(*args, **kwargs)
        if not optimizer.iterations.numpy() or any(self._get_adaptations()):
            self.optimizer = type(optimizer).from_config(optimizer.get_config())
        try:
            return super().save(*args, **kwargs)
        finally:
            self.optimizer = optimizer

    def build_optimizer(self) -> None:
        """Creates the optimizer's variables, unless they exist."""
        if self.optimizer.built:
            return
        if is_tensorflow_backend():
            with self.distribute_strategy.scope():
                self.optimizer.build(self.trainable_variables)
        else:
            self.optimizer.build(self.trainable_variables)

    def compute_loss(
        self,
        x: Any = None,
        y: Any = None,
        y_pred: Any = None,
        sample_weight: Any = None,
        training: bool = True,
    ) -> Tensor:
        labels, weights = _unpack_labels(y), _merge_packs(sample_weight)
        if hasattr(self.loss, "compute_loss_terms"):
            y_pred = y_pred | {"task_log_variances": self.task_log_variances.value}
            loss = self.loss(labels, y_pred, weights)
            penalties = list(self.losses)
        else:
            weights = _expand_sample_weights(weights)
            loss = super().compute_loss(x, labels["span"], y_pred["logits"][:, -1], weights)
            penalties = []
        if self.l2:
            penalties += [self.l2 * ops.sum(ops.square(w)) for w in self.trainable_weights]
        # TensorFlow sums the gradients of its replicas. JAX differentiates the global batch.
        replica_count = get_replica_count(self) if is_tensorflow_backend() else 1
        return loss + sum(ops.cast(p, "float32") for p in penalties) / replica_count

    def compute_metrics(
        self, x: Any, y: Any, y_pred: Any, sample_weight: Any = None
    ) -> dict[str, Tensor]:
        labels, weights = _unpack_labels(y), _merge_packs(sample_weight)
        span = y_pred["span"]
        if self.no_answer_threshold is not None:
            # The threshold applies only to unanswerable questions.
            is_no_answer = y_pred["no_answer_score"] > self.no_answer_threshold
            is_correct = ops.logical_and(is_no_answer, _merge_packs(y["spans"])[:, 0, 0] < 0)
            span = ops.where(is_correct[:, None], labels["span"], span)
        values = compute_span_metrics(labels, span)
        if getattr(self.loss, "logged_terms", ()):
            values |= self.loss.compute_loss_terms(labels, y_pred)
        self._running_means.update_state(values, weights)
        logits = y_pred["logits"][:, -1]
        return super().compute_metrics(x, labels["span"], logits, _expand_sample_weights(weights))

    def train_step(self, *args: Any) -> Any:
        """Runs one update. On other backends, Keras's step calls the same loss and optimizer."""
        if not is_tensorflow_backend():
            return super().train_step(*args)
        x, y, sample_weight = keras.utils.unpack_x_y_sample_weight(*args)
        with tf.GradientTape() as tape:
            y_pred = self(x, training=True)
            loss = self.compute_loss(x, y, y_pred, sample_weight, training=True)
            scaled_loss = self.optimizer.scale_loss(loss)
        weights = self.trainable_weights
        self.optimizer.apply(tape.gradient(scaled_loss, weights), weights)

        loss_tracker = next(metric for metric in self.metrics if metric.name == "loss")
        loss_tracker.update_state(loss * get_replica_count(self))
        return self.add_replica_axis(self.compute_metrics(x, y, y_pred, sample_weight))

    def predict_step(self, *args: Any) -> Any:
        """Keeps the outputs of fixed shape, since logits of varying length do not concatenate."""
        outputs = super().predict_step(*args)
        if isinstance(outputs, dict):
            return {name: outputs[name] for name in _PREDICTION_KEYS}
        predictions, *jax_state = outputs
        return {name: predictions[name] for name in _PREDICTION_KEYS}, *jax_state

    def _get_adaptations(self) -> tuple[int, int]:
        """Returns the LoRA rank and the quantized layer count, which change the set of weights."""
        return self.backbone.lora_rank or 0, self.backbone.quantized_layer_count

    def _get_stable_optimizer(self) -> StableOptimizer | None:
        optimizer = getattr(self, "optimizer", None)
        if isinstance(optimizer, keras.optimizers.LossScaleOptimizer):
            optimizer = optimizer.inner_optimizer
        return optimizer if isinstance(optimizer, StableOptimizer) else None


def _merge_packs(structure: Any) -> Any:
    """Reshapes each array from `(packs, slots, ...)` to `(packs * slots, ...)`."""

    def merge_axes(array: Tensor) -> Tensor:
        if array is None:
            return None
        pack_count, slot_count, *rest = ops.shape(array)
        return ops.reshape(array, (pack_count * slot_count, *rest))

    return keras.tree.map_structure(merge_axes, structure)


def _unpack_labels(y: dict[str, Tensor]) -> dict[str, Tensor]:
    """Returns one row per question, with "no answer" at the position after the context."""
    y = _merge_packs(y)
    spans = ops.cast(y["spans"], "int32")
    spans = ops.where(spans < 0, ops.shape(y["word_ids"])[1], spans)
    return y | {"span": spans[:, 0], "spans": spans}


def _expand_sample_weights(weights: Tensor | None) -> Tensor | None:
    """Returns `(batch, 1)`, which broadcasts to one value per example or one per boundary."""
    return None if weights is None else weights[:, None]
