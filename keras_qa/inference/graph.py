"""From strings to answers as one TensorFlow graph, for `answer()` and for the SavedModel."""

from __future__ import annotations

from typing import Any, NamedTuple

from keras_qa.backbones.backbone import Backbone
from keras_qa.inference.batch_loop import map_length_sorted_batches
from keras_qa.inference.sliding_window import Rows, WindowReader, WindowStates
from keras_qa.inference.span_decoding import RankedSpans, rank_spans
from keras_qa.layers.ops import mask_logits
from keras_qa.text import Preprocessor, gather_padded
from keras_qa.utils.backend import tf
from keras_qa.utils.limits import MAX_TEXT_BYTES

# Why a text is not read. Code 0 means that it is.
_TOO_LONG, _NOT_UTF8, _EMPTY = 1, 2, 3


class ScoreParameters(NamedTuple):
    """How scores are calibrated, and when the empty answer ranks first.

    Attributes:
        threshold: The no-answer score above which the empty answer ranks first.
        slope: The slope of the Platt scaling.
        intercept: Its intercept.
    """

    threshold: Any
    slope: Any
    intercept: Any


class GraphRequest(NamedTuple):
    """Row `i` asks `questions[question_index[i]]` of `contexts[context_index[i]]`."""

    questions: tf.Tensor
    contexts: tf.Tensor
    question_index: tf.Tensor
    context_index: tf.Tensor
    top_k: tf.Tensor


class AnswerGraph:
    """The graph functions of one model. No row can fail, or change the result of another."""

    def __init__(
        self, backbone: Backbone, preprocessor: Preprocessor, supports_no_answer: bool
    ) -> None:
        self.backbone, self.preprocessor = backbone, preprocessor
        self.supports_no_answer = supports_no_answer

    def tokenize(self, texts: tf.Tensor | list[bytes]) -> WindowReader:
        # A last text of one token keeps the gathers valid when all others are empty.
        tokens = self.preprocessor.tokenizer(tf.concat([texts, ["."]], axis=0))
        return WindowReader(self.backbone, self.preprocessor, tokens)

    def encode_context(self, context: tf.Tensor) -> tuple[WindowStates, tf.Tensor]:
        """Returns the states of the windows of `context` `(1,)`, and its distinct token ids."""
        reader = self.tokenize(context)
        windows = self.preprocessor.make_windows(reader.texts.lengths[:1])
        token_ids, _ = tf.unique(reader.tokens.features["token_ids"])
        return reader.encode_all(reader.get_window_ranges(windows)), token_ids

    def answer_rows(
        self,
        questions: tf.Tensor,
        contexts: tf.Tensor,
        top_k: tf.Tensor,
        score_parameters: ScoreParameters,
    ) -> dict[str, tf.Tensor]:
        """Returns `answer` for question `i` with context `i`. Equal texts are encoded once."""
        tf.debugging.assert_equal(
            tf.size(questions),
            tf.size(contexts),
            "`question` and `context` must have equal batch sizes.",
        )
        questions, question_index = tf.unique(questions)
        contexts, context_index = tf.unique(contexts)
        request = GraphRequest(questions, contexts, question_index, context_index, top_k)
        return self.answer(request, score_parameters)

    def answer(
        self,
        request: GraphRequest,
        score_parameters: ScoreParameters,
        window_states: WindowStates | None = None,
    ) -> dict[str, tf.Tensor]:
        """Answers a request. `window_states` are those of its only context, if that is encoded.

        Returns:
            `answer`, `score`, `start`, `end` and `found`, each `(rows, top_k)`, and
            `no_answer_score` and `status`, each `(rows,)`. Where `found` is false, the answer is
            empty and the numbers are 0.
        """
        texts = tf.concat([request.questions, request.contexts], axis=0)
        is_too_long = tf.strings.length(texts) > MAX_TEXT_BYTES
        texts = tf.where(is_too_long, "", texts)
        is_malformed = tf.not_equal(tf.strings.unicode_transcode(texts, "UTF-8", "UTF-8"), texts)
        reader = self.tokenize(tf.where(is_malformed, "", texts))
        errors = tf.where(reader.texts.lengths[:-1] > 0, 0, _EMPTY)
        errors = tf.where(is_too_long, _TOO_LONG, tf.where(is_malformed, _NOT_UTF8, errors))

        question_count = tf.size(request.questions)
        context_index = question_count + request.context_index
        question_errors = tf.gather(errors, request.question_index)
        context_errors = tf.gather(errors, context_index)
        is_ok = tf.equal(question_errors + context_errors, 0)
        contexts = reader.texts.select(context_index)
        rows = Rows(request.question_index, context_index, tf.where(is_ok, contexts.lengths, 0))

        logits = reader.compute_context_logits(question_count, rows, window_states)
        ranked = self._rank_spans(logits, rows.context_length, request.top_k, score_parameters)
        found = ranked.found & is_ok[:, None]
        has_span = found & (ranked.spans[:, :, 0] >= 0)
        spans = tf.where(has_span[:, :, None], contexts.starts[:, None, None] + ranked.spans, 0)
        first, last = self.preprocessor.tokenizer.adjust_spans(
            reader.tokens, *tf.unstack(tf.reshape(spans, [-1, 2]), axis=1)
        )

        def fill_spans(values: tf.Tensor, default: Any) -> tf.Tensor:
            return tf.where(has_span, tf.reshape(values, tf.shape(has_span)), default)

        return {
            "answer": fill_spans(reader.tokens.slice_spans(first, last), ""),
            "score": tf.where(found, ranked.scores, 0.0),
            "start": fill_spans(tf.gather(reader.tokens.starts, first), 0),
            "end": fill_spans(tf.gather(reader.tokens.ends, last), 0),
            "found": found,
            "no_answer_score": tf.where(is_ok, ranked.no_answer_score, 1.0),
            "status": tf.where(
                question_errors > 0,
                tf.gather(_list_statuses("question"), question_errors),
                tf.gather(_list_statuses("context"), context_errors),
            ),
        }

    def _rank_spans(
        self,
        logits: tf.Tensor,
        lengths: tf.Tensor,
        top_k: tf.Tensor,
        score_parameters: ScoreParameters,
    ) -> RankedSpans:
        """Runs `rank_spans` on each row's `lengths` tokens of the concatenated `logits`."""
        starts = tf.cumsum(lengths, exclusive=True)
        # In float32, the last digit of `exp` depends on how many values it is given.
        parameters = [tf.cast(value, tf.float64) for value in score_parameters]
        max_length = self.preprocessor.max_answer_length

        def rank_batch(indices: tf.Tensor) -> tuple[tf.Tensor, ...]:
            rows = gather_padded(
                {"logits": logits}, tf.gather(starts, indices), tf.gather(lengths, indices)
            )
            masked = mask_logits(
                tf.transpose(rows["logits"], (0, 2, 1)), rows["padding_mask"][:, None]
            )
            ranked = rank_spans(masked, self.supports_no_answer, max_length, top_k, *parameters)
            # Flat, since a loop's results must have a static shape after their first axis.
            return indices, *(tf.reshape(field, [-1]) for field in ranked)

        dtypes = RankedSpans(tf.int32, tf.float32, tf.bool, tf.float32)
        shapes = RankedSpans((top_k, 2), (top_k,), (top_k,), ())
        specs = tuple(tf.TensorSpec([None], dtype) for dtype in (tf.int32, *dtypes))
        order, *fields = map_length_sorted_batches(rank_batch, tf.maximum(lengths, 1), specs)
        rows = tf.math.invert_permutation(order)
        return RankedSpans._make(
            tf.gather(tf.reshape(field, [tf.size(rows), *shape]), rows)
            for field, shape in zip(fields, shapes, strict=True)
        )


def _list_statuses(text: str) -> list[str]:
    """Returns the status of each error code."""
    return ["ok", f"{text}_too_long", f"{text}_not_utf8", f"{text}_empty"]
