"""The settings that turn tokenized text into a backbone's inputs."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from keras_qa.layers.base import (
    deserialize_arguments,
    register,
    require_positive,
    serialize_init_arguments,
)
from keras_qa.runtime.windows import count_windows, locate_windows, resolve_overlap
from keras_qa.text.labels import encode_labels, locate_answers
from keras_qa.text.tokenizer import Tokenizer
from keras_qa.utils.backend import tf


class Windows(NamedTuple):
    """The sliding windows of several texts, in order. Every field is `(windows,)`.

    `text` is the index of a window's text. `keras_qa.runtime.windows.WindowRanges` describes the
    other fields.
    """

    text: tf.Tensor
    token_start: tf.Tensor
    length: tf.Tensor
    scored_start: tf.Tensor
    scored_end: tf.Tensor


@register
class Preprocessor:
    """A tokenizer, and the lengths at which a model reads. All lengths count tokens.

    Each length is an attribute, which is validated when it is assigned.

    Args:
        tokenizer: A `WordPieceTokenizer` or a `WordTokenizer`.
        window_length: The most context tokens that the model reads at once.
        window_overlap: The number of tokens that consecutive windows share. With None it is a
            third of `window_length`, and follows that attribute.
        max_question_length: Of a longer question, only the sentence that asks is read.
        max_answer_length: The length limit of an answer.

    >>> from keras_qa.text import WordTokenizer
    >>> preprocessor = Preprocessor(WordTokenizer(["a"]), window_length=6, window_overlap=2)
    >>> preprocessor.make_windows([11]).token_start.numpy().tolist()
    [0, 4, 8]
    >>> x, y = preprocessor({"question": "Who ran?", "context": "Then Ann ran."}, {"answer": "Ann"})
    >>> x["context"]["padding_mask"].numpy().tolist(), y["spans"].numpy().tolist()
    ([1, 1, 1, 1], [[1, 1]])
    """

    def __init__(
        self,
        tokenizer: Tokenizer,
        window_length: int = 400,
        window_overlap: int | None = None,
        max_question_length: int = 50,
        max_answer_length: int = 30,
    ) -> None:
        self._length_limit = sys.maxsize
        self._fixed_overlap: int | None = None
        self.tokenizer = tokenizer
        self.window_length = window_length
        self.window_overlap = window_overlap
        self.max_question_length = max_question_length
        self.max_answer_length = max_answer_length

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("window_length", "max_question_length", "max_answer_length"):
            require_positive(**{name: value})
        if name in ("window_length", "max_question_length"):
            _validate_encoder_input_length(name, value, self._length_limit)
        if name == "window_length":
            _validate_overlap(value, self._fixed_overlap)
        super().__setattr__(name, value)

    @property
    def window_overlap(self) -> int:
        return resolve_overlap(self.window_length, self._fixed_overlap)

    @window_overlap.setter
    def window_overlap(self, value: int | None) -> None:
        _validate_overlap(self.window_length, value)
        self._fixed_overlap = value

    def set_length_limit(self, limit: int) -> None:
        """Limits windows and questions to the token encoder's `max_length`, now and later."""
        for name in ("window_length", "max_question_length"):
            _validate_encoder_input_length(name, getattr(self, name), limit)
        self._length_limit = limit

    def __call__(
        self, x: Mapping[str, Any], y: Mapping[str, Any] | None = None, sample_weight: Any = None
    ) -> Any:
        """Converts strings to a backbone's input. It uses graph ops only, as `tf.data` requires.

        Each row gets one window: the one that scores the start of its answer, or else the first.

        Args:
            x: The strings `question` and `context`, both scalars or both `(batch,)`.
            y: The string `answer`, which is empty for an unanswerable question, and optionally
                its offset `answer_start` in code points. That defaults to the first occurrence.
            sample_weight: Returned unchanged.

        Returns:
            `x`, `(x, y)` or `(x, y, sample_weight)`, as given. `x` has the padded token features
            and the `padding_mask` under `context` and `question`. `y` has the window's `word_ids`,
            and `spans` `(batch, 1, 2)` with the answer's first and last token. A span is -1 for no
            answer, and -2 if the answer is not in the window.
        """
        _require_keys("x", x, ("question", "context"))
        is_scalar = tf.convert_to_tensor(x["question"]).shape.rank == 0
        questions, contexts = (_to_vector(x[key], tf.string) for key in ("question", "context"))
        row_count = tf.size(questions)
        tf.debugging.assert_equal(
            row_count, tf.size(contexts), "`question` and `context` must have equal batch sizes."
        )
        # A last text of one token keeps the gathers valid when all others are empty.
        tokens = self.tokenizer(tf.concat([questions, contexts, ["."]], axis=0))
        context_starts = tokens.row_splits[row_count:-2]
        context_lengths = tokens.row_splits[row_count + 1 : -1] - context_starts

        window_index = tf.zeros_like(context_starts)
        if y is not None:
            _require_keys("y", y, ("answer",))
            answers = _to_vector(y["answer"], tf.string)
            offsets = _to_vector(y["answer_start"], tf.int32) if "answer_start" in y else None
            spans = locate_answers(tokens, context_starts, contexts, answers, offsets)
            window_index = self.find_scoring_windows(spans[:, 0], context_lengths)
        windows = locate_windows(
            window_index, context_lengths, self.window_length, self.window_overlap, tf
        )
        ranges = {
            "context": (context_starts + windows.token_start, windows.length),
            "question": self.tokenizer.select_questions(
                tokens, row_count, self.max_question_length
            ),
        }
        outputs = [{key: gather_padded(tokens.features, *ranges[key]) for key in ranges}]
        if y is not None:
            words = gather_padded({"ids": tokens.word_ids}, *ranges["context"])
            labels = encode_labels(spans, answers, windows)
            outputs.append({"spans": labels, "word_ids": words["ids"] * words["padding_mask"]})
        if is_scalar:
            outputs = tf.nest.map_structure(lambda values: values[0], outputs)
        if sample_weight is not None:
            return outputs[0], None if y is None else outputs[1], sample_weight
        return outputs[0] if y is None else tuple(outputs)

    def make_windows(self, lengths: tf.Tensor) -> Windows:
        """Covers texts of `lengths` tokens with windows. An empty text gets none."""
        lengths = tf.convert_to_tensor(lengths, tf.int32)
        settings = self.window_length, self.window_overlap, tf
        indices, texts = self.tokenizer.xp.expand_ranges(0, count_windows(lengths, *settings))
        return Windows(texts, *locate_windows(indices, tf.gather(lengths, texts), *settings))

    def find_scoring_windows(self, token_indices: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
        """Returns the number of the window that scores each token, in a text of `lengths`."""
        stride = self.window_length - self.window_overlap
        last = count_windows(lengths, self.window_length, self.window_overlap, tf) - 1
        return tf.maximum(tf.minimum((token_indices - self.window_overlap // 2) // stride, last), 0)

    def get_config(self) -> dict[str, Any]:
        return serialize_init_arguments(self)

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Self:
        preprocessor = cls(**deserialize_arguments(config))
        # A config stores the overlap as a number. The default one follows `window_length` again.
        if preprocessor.window_overlap == resolve_overlap(preprocessor.window_length, None):
            preprocessor.window_overlap = None
        return preprocessor


def gather_padded(
    features: dict[str, tf.Tensor],
    starts: tf.Tensor,
    lengths: tf.Tensor,
    padded_length: tf.Tensor | None = None,
) -> dict[str, tf.Tensor]:
    """Gathers token ranges of flat per-token arrays into padded rows.

    Args:
        features: Arrays `(tokens, ...)`, with at least one token.
        starts: The first token of each row, `(rows,)`.
        lengths: The token count of each row, `(rows,)`.
        padded_length: The length of the result. Defaults to the longest row's, and at least 1.

    Returns:
        The same keys as `(rows, padded_length, ...)`, and an int32 `padding_mask`. Padded
        positions contain the values of token 0.
    """
    if padded_length is None:
        padded_length = tf.maximum(tf.reduce_max(lengths), 1)
    positions = tf.range(padded_length)
    mask = tf.cast(positions < lengths[:, None], tf.int32)
    indices = (starts[:, None] + positions) * mask
    rows = {name: tf.gather(values, indices) for name, values in features.items()}
    return rows | {"padding_mask": mask}


def _validate_encoder_input_length(name: str, length: int, limit: int) -> None:
    if length > limit:
        raise ValueError(
            f"The token encoder reads at most {limit} tokens. Received: {name}={length}"
        )


def _validate_overlap(window_length: int, window_overlap: int | None) -> None:
    if window_overlap is not None and not (
        isinstance(window_overlap, int) and 0 <= window_overlap < window_length
    ):
        raise ValueError(
            "`window_overlap` must be None, or an integer from 0 to `window_length - 1`. "
            f"Received: window_overlap={window_overlap!r}, window_length={window_length}"
        )


def _require_keys(name: str, value: Any, keys: tuple[str, ...]) -> None:
    if not (isinstance(value, Mapping) and all(key in value for key in keys)):
        received = f"the keys {list(value)}" if isinstance(value, Mapping) else type(value).__name__
        raise ValueError(
            f"`{name}` must be a dict with the keys {list(keys)}. Received: {received}"
        )


def _to_vector(value: Any, dtype: tf.DType) -> tf.Tensor:
    value = tf.cast(value, dtype) if dtype.is_integer else tf.convert_to_tensor(value, dtype)
    return tf.reshape(value, [-1])
