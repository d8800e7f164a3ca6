"""The array primitives of the text rules, as ops that a stock TF Serving has."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from keras_qa.runtime.text_rules.arrays import NumpyOps
from keras_qa.utils.backend import tf

T = TypeVar("T")


class GraphOps(NumpyOps):
    """`NumpyOps` on TensorFlow. Integers are int32.

    Raw ops replace the Python wrappers that would add shape arithmetic to every call.
    """

    def arange(self, size: Any) -> tf.Tensor:
        return tf.range(size)

    def maximum(self, x: Any, y: Any) -> tf.Tensor:
        return tf.maximum(x, y)

    def minimum(self, x: Any, y: Any) -> tf.Tensor:
        return tf.minimum(x, y)

    def where(self, condition: tf.Tensor, x: Any, y: Any) -> tf.Tensor:
        return tf.where(condition, x, y)

    def size(self, values: tf.Tensor) -> tf.Tensor:
        return tf.size(values)

    def to_int(self, values: tf.Tensor) -> tf.Tensor:
        return tf.cast(values, tf.int32)

    def flatten(self, values: tf.Tensor) -> tf.Tensor:
        return tf.reshape(values, [-1])

    def take(self, values: Any, indices: tf.Tensor) -> tf.Tensor:
        return tf.gather(values, indices)

    def nonzero(self, values: tf.Tensor) -> tf.Tensor:
        return self.to_int(self.flatten(tf.where(values)))

    def cumsum(self, values: tf.Tensor) -> tf.Tensor:
        return tf.cumsum(values)

    def argsort(self, values: tf.Tensor) -> tf.Tensor:
        return tf.math.top_k(-values, tf.size(values)).indices

    def searchsorted(self, sorted_values: Any, values: tf.Tensor, side: str = "left") -> tf.Tensor:
        search = tf.raw_ops.LowerBound if side == "left" else tf.raw_ops.UpperBound
        rows = {
            "sorted_inputs": tf.expand_dims(sorted_values, 0),
            "values": tf.expand_dims(values, 0),
        }
        return self.flatten(search(**rows))

    def append(self, values: tf.Tensor, last: Any) -> tf.Tensor:
        return tf.concat([values, [last]], axis=0)

    def take_previous(self, values: tf.Tensor, fill: Any) -> tf.Tensor:
        return tf.concat([[fill], values], axis=0)[:-1]

    def take_next(self, values: tf.Tensor, fill: Any) -> tf.Tensor:
        return self.append(values, fill)[1:]

    def scatter(self, indices: tf.Tensor, values: tf.Tensor, size: Any) -> tf.Tensor:
        return tf.math.unsorted_segment_sum(values, indices, size)

    def segment_max(
        self, values: tf.Tensor, segment_ids: tf.Tensor, initial: tf.Tensor
    ) -> tf.Tensor:
        maxima = tf.math.unsorted_segment_max(values, segment_ids, tf.size(initial))
        return tf.maximum(initial, maxima)

    def expand_ranges(self, starts: tf.Tensor, ends: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        splits, values = _make_ranges(starts, ends)
        return values, self.searchsorted(splits[1:], tf.range(tf.size(values)), "right")

    def call_if_any(self, mask: tf.Tensor, function: Callable[[], T], default: T) -> T:
        return tf.cond(tf.reduce_any(self.flatten(mask)), function, lambda: default)

    def slice_strings(
        self, code_points: tf.Tensor, starts: tf.Tensor, ends: tf.Tensor
    ) -> tf.Tensor:
        splits, indices = _make_ranges(starts, ends)
        return tf.raw_ops.UnicodeEncode(
            input_values=tf.gather(code_points, indices),
            input_splits=splits,
            output_encoding="UTF-8",
        )

    def search(self, strings: tf.Tensor, pattern: str) -> tf.Tensor:
        return tf.strings.regex_full_match(strings, f"(?s).*(?:{_to_re2(pattern)}).*")

    def measure_group(self, strings: tf.Tensor, pattern: str) -> tf.Tensor:
        whole_string = f"(?s)^(?:.*?(?:{_to_re2(pattern)}).*|.*)"
        groups = tf.strings.regex_replace(strings, whole_string, r"\1", replace_global=False)
        return tf.strings.length(groups, unit="UTF8_CHAR")


def _make_ranges(starts: tf.Tensor, ends: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the row splits and the values of the ranges `starts[i]:ends[i]`."""
    return tf.raw_ops.RaggedRange(starts=starts, limits=ends, deltas=1, Tsplits=tf.int32)


def _to_re2(pattern: str) -> str:
    return pattern.replace(r"\Z", r"\z")
