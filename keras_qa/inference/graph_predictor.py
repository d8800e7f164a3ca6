"""The Python side of `answer()` on TensorFlow: tracing and calling the graph."""

from __future__ import annotations

import collections
import functools
import os
import threading
import zlib
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from keras_qa.backbones.backbone import Backbone
from keras_qa.inference.call_splitting import split_rows
from keras_qa.inference.graph import AnswerGraph, GraphRequest, ScoreParameters
from keras_qa.inference.sliding_window import WindowStates
from keras_qa.runtime.arguments import validate_text
from keras_qa.runtime.results import Prediction, build_answers
from keras_qa.text import Preprocessor, encode_utf8
from keras_qa.utils.backend import tf

_OUTPUT_NAMES = ("start", "end", "score", "found", "no_answer_score", "status")


class EncodedContext(str):
    """A text with its hidden states. Another model, or a retrained one, encodes it again.

    Attributes:
        window_states: The encoder's output for each window.
        token_ids: The distinct token ids of the text.
        encoder_key: Identifies the settings and all encoder weights but the embedding matrix.
        embedding_key: Identifies the rows `token_ids` of the embedding matrix.
    """

    window_states: WindowStates
    token_ids: tf.Tensor
    encoder_key: object
    embedding_key: object


class GraphPredictor:
    """Runs the functions of an `AnswerGraph`, each traced once for all input sizes."""

    def __init__(self, graph: AnswerGraph) -> None:
        self.graph = graph
        self.eager = False
        self._lock = threading.Lock()
        self._traces: dict[tuple[str, int], Any] = {}

    def predict(
        self,
        questions: list[str],
        contexts: list[str],
        top_k: int,
        score_parameters: ScoreParameters,
    ) -> list[Prediction]:
        """Answers question `i` from context `i`. The arguments must be validated."""
        predictions: dict[int, Prediction] = {}
        for rows, window_states in self._plan_calls(questions, contexts):
            question_texts, question_index = _deduplicate([questions[row] for row in rows])
            context_texts, context_index = _deduplicate([contexts[row] for row in rows])
            request = GraphRequest(
                question_texts,
                context_texts,
                question_index,
                context_index,
                _get_constant(top_k, tf.int32),
            )
            parameters = _get_constant(tuple(score_parameters), tf.float32)
            outputs = self._run(self._answer, request, parameters, *window_states)
            columns = (outputs[name].numpy().tolist() for name in _OUTPUT_NAMES)
            for row, *ranked, found, no_answer_score, status in zip(rows, *columns, strict=True):
                spans = list(zip(*ranked, strict=True))[: sum(found)]
                answers = build_answers(contexts[row], spans)
                predictions[row] = Prediction(answers, no_answer_score, status.decode())
        return [predictions[row] for row in range(len(questions))]

    def encode(self, text: str) -> EncodedContext:
        result = EncodedContext(validate_text("text", text))
        result.window_states, result.token_ids = self._run(
            self.graph.encode_context, tf.constant([encode_utf8(text)])
        )
        result.encoder_key = self._compute_encoder_key()
        result.embedding_key = self._compute_embedding_key(result)
        return result

    def _plan_calls(
        self, questions: list[str], contexts: list[str]
    ) -> Iterator[tuple[list[int], tuple[tf.Tensor, ...]]]:
        """Yields each call's rows. An encoded context has calls of its own, with its states."""
        rows_by_context = collections.defaultdict[str, list[int]](list)
        for row, context in enumerate(contexts):
            rows_by_context[context].append(row)
        encoded = [context for context in rows_by_context if isinstance(context, EncodedContext)]
        encoder_key = self._compute_encoder_key() if encoded else None
        for context in encoded:
            if (
                context.encoder_key == encoder_key
                and context.embedding_key == self._compute_embedding_key(context)
            ):
                for rows in split_rows(questions, {context: rows_by_context.pop(context)}):
                    yield rows, context.window_states
        for rows in split_rows(questions, rows_by_context):
            yield rows, ()

    def _answer(
        self, request: GraphRequest, score_parameters: tf.Tensor, *window_states: tf.Tensor
    ) -> dict[str, tf.Tensor]:
        outputs = self.graph.answer(
            request,
            ScoreParameters(*tf.unstack(score_parameters, len(ScoreParameters._fields))),
            WindowStates(*window_states) if window_states else None,
        )
        return {name: outputs[name] for name in _OUTPUT_NAMES}

    @functools.cached_property
    def _settings_key(self) -> object:
        preprocessor = self.graph.preprocessor
        return (
            zlib.crc32(ascii(preprocessor.tokenizer.get_config()).encode()),
            preprocessor.window_length,
            preprocessor.window_overlap,
            self.graph.backbone.encoder.compute_dtype,
        )

    def _compute_encoder_key(self) -> object:
        return self._settings_key, self._run(self._checksum_layers).numpy().tobytes()

    def _compute_embedding_key(self, context: EncodedContext) -> object:
        return int(self._run(self._checksum_embeddings, context.token_ids))

    def _checksum_layers(self) -> tf.Tensor:
        # The embedding matrix is most of the weights, and a text depends on few of its rows.
        encoder = self.graph.backbone.encoder
        weights = [w for w in encoder.weights if w is not encoder.token_encoder.embeddings]
        return tf.stack([0, *(_compute_checksum(weight.value) for weight in weights)])

    def _checksum_embeddings(self, token_ids: tf.Tensor) -> tf.Tensor:
        embeddings = self.graph.backbone.token_encoder.embeddings
        return _compute_checksum(tf.gather(embeddings.value, token_ids))

    def _run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if self.eager:
            return function(*arguments)
        key = function.__name__, len(arguments)
        with self._lock:
            if key not in self._traces:
                specs = tf.nest.map_structure(_get_batch_spec, arguments)
                traced = tf.function(function, autograph=False)
                self._traces[key] = traced.get_concrete_function(*specs)
        return self._traces[key](*arguments)


class GraphPredictorCache:
    """A `GraphPredictor`, kept until a setting that was traced into it changes."""

    # The process that built the first model, and so started TensorFlow's thread pools.
    _runtime_process_id: ClassVar[int | None] = None

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._settings: object = None
        GraphPredictorCache._runtime_process_id = self._runtime_process_id or os.getpid()

    def get(
        self, backbone: Backbone, preprocessor: Preprocessor, supports_no_answer: bool
    ) -> GraphPredictor:
        if os.getpid() != self._runtime_process_id:
            raise RuntimeError(
                "TensorFlow cannot run in a process that was forked after a model was loaded. "
                "Start processes with the `spawn` method, load the model after the fork, or use "
                "`keras_qa.runtime.Predictor`."
            )
        with self._lock:
            preprocessor.set_length_limit(backbone.token_encoder.max_length)
            if (settings := (*vars(preprocessor).values(), supports_no_answer)) != self._settings:
                graph = AnswerGraph(backbone, preprocessor, supports_no_answer)
                self._predictor, self._settings = GraphPredictor(graph), settings
            return self._predictor


def _deduplicate(texts: list[str]) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the distinct `texts`, and the index of each text among them."""
    indices = {text: index for index, text in enumerate(dict.fromkeys(texts))}
    distinct = tf.constant([encode_utf8(text) for text in indices])
    return distinct, _get_constant(tuple(indices[text] for text in texts), tf.int32)


@functools.lru_cache(maxsize=16)
def _get_constant(value: Any, dtype: tf.DType) -> tf.Tensor:
    return tf.constant(value, dtype)


def _get_batch_spec(tensor: tf.Tensor) -> tf.TensorSpec:
    return tf.TensorSpec([None, *tensor.shape[1:]] if tensor.shape.rank else [], tensor.dtype)


def _compute_checksum(values: tf.Tensor) -> tf.Tensor:
    """Returns the wrapping sum of the float32 bit patterns, which any one changed value changes."""
    return tf.reduce_sum(tf.bitcast(tf.cast(values, tf.float32), tf.int32))
