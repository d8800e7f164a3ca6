"""The task: a backbone and a preprocessor, from strings to answers."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Self

import keras
import numpy as np

from keras_qa import presets
from keras_qa.backbones.backbone import Backbone
from keras_qa.backbones.preset_loading import build_from_preset_config
from keras_qa.batching import tf_dataset
from keras_qa.batching.featurizer import Featurizer
from keras_qa.batching.noise import Noise, add_noise
from keras_qa.batching.packing import PackedBatcher
from keras_qa.data import Example, get_questions_and_contexts, split_by_document
from keras_qa.evaluation import squad_metrics
from keras_qa.evaluation.calibration import (
    UNCALIBRATED,
    Calibration,
    CalibrationResult,
    fit_calibration,
)
from keras_qa.evaluation.squad_metrics import SquadMetrics
from keras_qa.inference.explain import build_explanation
from keras_qa.inference.graph import ScoreParameters
from keras_qa.inference.graph_predictor import EncodedContext, GraphPredictor, GraphPredictorCache
from keras_qa.layers.base import deserialize_arguments, register, require_choice, require_positive
from keras_qa.layers.ops.types import Config
from keras_qa.models.inputs import (
    is_packed,
    is_preprocessed,
    is_xy_tuple,
    read_examples,
    require_training_labels,
)
from keras_qa.models.span_model import SpanModel
from keras_qa.runtime.arguments import (
    Contexts,
    Questions,
    broadcast_inputs,
    parse_request,
    resolve_threshold,
    validate_top_k,
)
from keras_qa.runtime.results import Answer, Prediction, format_results
from keras_qa.text import Preprocessor
from keras_qa.utils.backend import get_replica_count, is_tensorflow_backend, tf
from keras_qa.visualization import Explanation

ExportFormat = Literal["tf_saved_model", "litert"]


@register
class QuestionAnswerer(SpanModel):
    """Finds the span of a text that answers a question.

    Args:
        backbone: A backbone of the zoo, or a `Backbone` with a custom reader.
        preprocessor: Its tokenizer must match the backbone's token encoder.
        no_answer_threshold: With a number, the model learns that a context may contain no answer,
            and `allow_no_answer` returns the empty answer when its probability exceeds this.
        l2: The factor of an L2 penalty on all trainable weights.
        calibration: The slope and intercept of Platt scaling on `score`. See `calibrate`.
        compile: Whether to compile with the defaults.

    >>> qa = QuestionAnswerer.from_preset("qanet_tiny_en")
    >>> qa.answer(question="Who wrote Emma?", context="Jane Austen wrote Emma in 1815.")["answer"]
    'Jane Austen'
    """

    def __init__(
        self,
        backbone: Backbone,
        preprocessor: Preprocessor,
        no_answer_threshold: float | None = None,
        l2: float = 0.0,
        compile: bool = True,
        calibration: Sequence[float] = UNCALIBRATED,
        **kwargs: Any,
    ) -> None:
        tokenizer_size = preprocessor.tokenizer.vocabulary_size
        encoder_size = backbone.token_encoder.vocabulary_size
        if tokenizer_size > encoder_size:
            raise ValueError(
                f"The tokenizer has {tokenizer_size} ids, but the token encoder only "
                f"{encoder_size}. Build the encoder with "
                "`vocabulary_size=tokenizer.vocabulary_size`."
            )
        preprocessor.set_length_limit(backbone.token_encoder.max_length)
        super().__init__(backbone, preprocessor, no_answer_threshold, l2, **kwargs)
        slope, intercept = calibration
        self.calibration = slope, intercept
        self._predictor_cache = GraphPredictorCache()
        self._traced_adaptations = self._get_adaptations()
        if compile:
            self.compile()

    def answer(
        self,
        question: Questions,
        context: Contexts = None,
        top_k: int | None = None,
        allow_no_answer: bool = False,
    ) -> Any:
        """Answers questions from contexts of any length.

        Args:
            question: One question or a list. Without `context`, a dict with the keys `question`
                and `context`, or a list of such dicts.
            context: One text for all the questions, or a list with one for each. See `encode`.
            top_k: Return a list of up to this many spans that do not overlap, best first.
            allow_no_answer: Whether the best answer may be the empty one.

        Returns:
            An `Answer`, or with `top_k` a list of them. If either argument is a list, a list of
            those. An empty question or context gets the empty answer with score 0.
        """
        request = parse_request(question, context, top_k)
        predictions = self.predict_rows(
            request.questions, request.contexts, request.top_k, allow_no_answer
        )
        return format_results(request, predictions)

    def predict_rows(
        self,
        questions: list[str],
        contexts: list[str],
        top_k: int = 1,
        allow_no_answer: bool = False,
    ) -> list[Prediction]:
        """Returns the answers, no-answer score and status of question `i` with context `i`.

        Unlike `answer`, it does not validate its arguments.
        """
        score_parameters = self._get_score_parameters(allow_no_answer)
        return self._get_predictor().predict(questions, contexts, top_k, score_parameters)

    def encode(self, text: str) -> EncodedContext:
        """Encodes a document once. As a `context`, the result gives the same answers faster."""
        return self._get_predictor().encode(text)

    def explain(self, question: str, context: str) -> Explanation:
        """Returns the best answer with its start and end probabilities and attention weights."""
        if not isinstance(question, str) or not isinstance(context, str):
            raise ValueError("`explain` takes one question and one context, as strings.")
        answer = self.answer(question, context)
        return build_explanation(self._get_predictor().graph, question, context, answer)

    def dataset(
        self,
        examples: Any,
        batch_size: int = 32,
        shuffle: bool = True,
        negatives: float = 0.0,
        seed: int = 0,
        noise: Noise = 0.0,
    ) -> tf.data.Dataset:
        """Batches `examples` for `fit`, `evaluate` and `predict`. `PackedBatcher` gives the layout.

        Args:
            examples: `Example`s, anything that `keras_qa.data.read` takes, a dict of columns, or a
                finite `tf.data.Dataset` of strings.
            batch_size: The maximum number of questions in a batch.
            shuffle: Whether each epoch has a new order.
            negatives: The mean number of negative samples per question: windows of the same
                document that lack the answer. It requires `no_answer_threshold`.
            seed: Seeds the order, the negatives and the noise.
            noise: Label-preserving noise, drawn once. See `keras_qa.batching.noise.add_noise`.
        """
        require_positive(batch_size=batch_size)
        if negatives and not self.supports_no_answer:
            raise ValueError("`negatives` needs a model that has a `no_answer_threshold`.")
        featurizer = Featurizer(add_noise(read_examples(examples), noise, seed), self.preprocessor)
        tokenized_dataset = featurizer.build_dataset(self.supports_no_answer, negatives, seed)
        return tf_dataset.make_epoch_dataset(
            PackedBatcher(tokenized_dataset, batch_size, shuffle, seed, get_replica_count(self))
        )

    def fit(
        self, x: Any = None, y: Any = None, batch_size: int | None = None, *args: Any, **kwargs: Any
    ) -> Any:
        """`keras.Model.fit` on the result of `dataset`, or on anything that `dataset` takes.

        `validation_data` takes the same inputs, and `validation_split` holds out whole documents.
        """
        x = self._pack_preprocessed(x)
        validation = kwargs.pop("validation_data", None)
        validation_batch_size = kwargs.pop("validation_batch_size", None) or batch_size
        if not is_packed(x):
            examples, fraction = read_examples(x, y), kwargs.pop("validation_split", 0)
            if fraction and validation is None:
                examples, validation = split_by_document(examples, fraction)
            x, y = self._batch_labelled(examples, batch_size, kwargs.pop("shuffle", True)), None
            batch_size = None
        if validation is not None:
            validation = self._batch_validation(validation, validation_batch_size)
        return super().fit(x, y, batch_size, *args, validation_data=validation, **kwargs)

    def evaluate(
        self, x: Any = None, y: Any = None, batch_size: int | None = None, *args: Any, **kwargs: Any
    ) -> Any:
        """`keras.Model.evaluate` on the result of `dataset`, or on anything that it takes."""
        x = self._pack_preprocessed(x)
        if not is_packed(x):
            x, y = self._batch_labelled(read_examples(x, y), batch_size, shuffle=False), None
        return super().evaluate(x, y, batch_size, *args, **kwargs)

    def predict(self, x: Any, *args: Any, **kwargs: Any) -> dict[str, np.ndarray]:
        """Returns predictions as a dict of arrays.

        For anything that `dataset` takes, the arrays are the `answer`, `score`, `start` and `end`
        of `answer()`, with one row per example, in order. For the result of `dataset`, they are
        the `example_index`, `score` and the `start` and `end` tokens of each slot.
        """
        x = self._pack_preprocessed(x)
        if is_packed(x):
            return super().predict(x, *args, **kwargs)
        answers = self.answer(*get_questions_and_contexts(read_examples(x)))
        return {key: np.array([row[key] for row in answers]) for key in Answer.__annotations__}

    def summary(self, *args: Any, **kwargs: Any) -> None:
        """Prints the backbone's summary: its inputs, encoder and reader, with their shapes."""
        self.backbone.summary(*args, **kwargs)

    def calibrate(self, examples: Any) -> SquadMetrics:
        """Fits `calibration` and `no_answer_threshold` to held-out questions.

        Args:
            examples: Labelled examples. `score` becomes the probability of an exact match with one
                of an example's answers, so list every acceptable answer.

        Returns:
            The SQuAD metrics on `examples`. The threshold applies only if some are unanswerable.
        """
        result = self.compute_calibration(examples)
        self.set_calibration(result.calibration)
        return result.metrics

    def compute_calibration(self, examples: Any) -> CalibrationResult:
        """Returns the metrics and the calibration of `calibrate`, without changing the model."""
        examples = read_examples(examples)
        squad_metrics.require_labels(examples)
        texts = broadcast_inputs(*get_questions_and_contexts(examples))
        predictions = self._get_predictor().predict(*texts, 1, ScoreParameters(1.0, *UNCALIBRATED))
        return fit_calibration(
            examples,
            [prediction.answers[0] for prediction in predictions],
            [prediction.no_answer_score for prediction in predictions],
            Calibration(*self.calibration, self.no_answer_threshold),
        )

    def set_calibration(self, calibration: Calibration) -> None:
        self.calibration = calibration.slope, calibration.intercept
        self.no_answer_threshold = calibration.no_answer_threshold

    @classmethod
    def from_preset(
        cls,
        preset: str | Path = presets.DEFAULT,
        load_weights: bool = True,
        dtype: str = "float32",
        **kwargs: Any,
    ) -> Self:
        """Loads a trained model.

        Args:
            preset: A built-in name, a directory that `save_to_preset` or `train` wrote, or
                such a directory on the Hugging Face hub, as `hf://user/repo`.
            load_weights: False gives the same architecture with random weights.
            dtype: The dtype policy of every layer.
            **kwargs: Replace the stored constructor arguments.
        """
        directory = presets.resolve_preset(preset)
        config, overrides = presets.read_config(directory), {"compile": True} | kwargs
        qa = build_from_preset_config(cls, config, directory, dtype, overrides)
        if load_weights:
            presets.load_weights(qa.backbone, directory)
        return qa

    def save_to_preset(self, preset_dir: str | Path, quantize: bool = False) -> None:
        """Writes a directory for `from_preset`. `quantize` stores large matrices as int8."""
        presets.save_preset(preset_dir, self.get_config(), self.backbone, quantize)

    def export(
        self,
        filepath: str | Path,
        top_k: int = 5,
        allow_no_answer: bool = False,
        *,
        format: ExportFormat = "tf_saved_model",
    ) -> None:
        """Writes an inference artifact that maps strings to answers.

        Args:
            filepath: A new or empty directory, such as `serving/qa/1`.
            top_k: The number of answers that a SavedModel's `top_k` signature returns.
            allow_no_answer: Whether a SavedModel's best answer may be the empty one.
            format: "tf_saved_model" for TF Serving, or "litert" for `keras_qa.runtime.Predictor`,
                which takes `top_k` and `allow_no_answer` with each call instead.
        """
        from keras_qa import export

        require_choice("format", format, ExportFormat)
        validate_top_k(top_k)
        if format == "litert":
            self._get_predictor()  # checks the backend
            export.write_litert(filepath, self)
            return
        graph = functools.partial(
            self._get_predictor().graph.answer_rows,
            score_parameters=self._get_score_parameters(allow_no_answer),
        )
        weights = [weight.value for weight in self.backbone.weights]
        export.write_saved_model(
            filepath, graph, [*weights, self.preprocessor.tokenizer.lookup_resource], top_k
        )

    def get_config(self) -> Config:
        return {
            "backbone": keras.saving.serialize_keras_object(self.backbone),
            "preprocessor": keras.saving.serialize_keras_object(self.preprocessor),
            "no_answer_threshold": self.no_answer_threshold,
            "calibration": list(self.calibration),
            "l2": self.l2,
            "name": self.name,
            # `load_model` restores the compile config separately, unless `compile=False`.
            "compile": False,
        }

    @classmethod
    def from_config(cls, config: Config) -> Self:
        return cls(**deserialize_arguments(config))

    def _pack_preprocessed(self, x: Any) -> Any:
        if not is_preprocessed(x):
            return x
        return tf_dataset.pack_preprocessed(x, get_replica_count(self), self.supports_no_answer)

    def _batch_labelled(
        self, examples: list[Example], batch_size: int | None, shuffle: bool
    ) -> tf.data.Dataset:
        require_training_labels(examples, self.supports_no_answer)
        return self.dataset(examples, 32 if batch_size is None else batch_size, shuffle)

    def _batch_validation(self, validation: Any, batch_size: int | None) -> Any:
        x, *labels = validation if is_xy_tuple(validation) else (validation,)
        x = self._pack_preprocessed(x)
        if is_packed(x):
            return (x, *labels) if labels else x
        return self._batch_labelled(read_examples(x, *labels), batch_size, shuffle=False)

    def _get_predictor(self) -> GraphPredictor:
        if not is_tensorflow_backend():
            raise ValueError(
                "Answering and exporting need the TensorFlow backend. Save the model, and load "
                f"it with KERAS_BACKEND=tensorflow. Received: {keras.backend.backend()}"
            )
        if (adaptations := self._get_adaptations()) != self._traced_adaptations:
            self._predictor_cache, self._traced_adaptations = GraphPredictorCache(), adaptations
        predictor = self._predictor_cache.get(
            self.backbone, self.preprocessor, self.supports_no_answer
        )
        predictor.eager = self.run_eagerly
        return predictor

    def _get_score_parameters(self, allow_no_answer: bool) -> ScoreParameters:
        threshold = resolve_threshold(self.no_answer_threshold, allow_no_answer)
        return ScoreParameters(threshold, *self.calibration)
