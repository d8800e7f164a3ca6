"""The array primitives of the text rules, on NumPy."""

import functools
import re
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

# A NumPy array or a TensorFlow tensor, with one axis unless stated otherwise.
Array = Any
# A list of `str`, or a string tensor.
Strings = Any
T = TypeVar("T")


class NumpyOps:
    """The primitives on NumPy. `keras_qa.text.graph_ops.GraphOps` overrides each of them.

    A pattern must be valid for both `re` and RE2, and its character classes are ASCII.
    """

    def arange(self, size: Any) -> Array:
        return np.arange(size)

    def maximum(self, x: Any, y: Any) -> Array:
        return np.maximum(x, y)

    def minimum(self, x: Any, y: Any) -> Array:
        return np.minimum(x, y)

    def where(self, condition: Array, x: Any, y: Any) -> Array:
        return np.where(condition, x, y)

    def size(self, values: Array) -> Any:
        return values.size

    def to_int(self, values: Array) -> Array:
        return values.astype(np.int32)

    def flatten(self, values: Array) -> Array:
        return values.ravel()

    def take(self, values: Array, indices: Array) -> Array:
        return values.take(indices, axis=0)

    def nonzero(self, values: Array) -> Array:
        return values.nonzero()[0]

    def cumsum(self, values: Array) -> Array:
        return values.cumsum(dtype=np.int32)

    def argsort(self, values: Array) -> Array:
        """Returns the indices of a stable ascending sort."""
        return values.argsort(kind="stable")

    def searchsorted(self, sorted_values: Array, values: Array, side: str = "left") -> Array:
        return sorted_values.searchsorted(values, side)

    def append(self, values: Array, last: Any) -> Array:
        result = np.empty(values.size + 1, values.dtype)
        result[:-1], result[-1] = values, last
        return result

    def take_previous(self, values: Array, fill: Any) -> Array:
        """Returns each element's predecessor, and `fill` for the first element."""
        result = np.empty_like(values)
        result[1:], result[:1] = values[:-1], fill
        return result

    def take_next(self, values: Array, fill: Any) -> Array:
        """Returns each element's successor, and `fill` for the last element."""
        result = np.empty_like(values)
        result[:-1], result[-1:] = values[1:], fill
        return result

    def scatter(self, indices: Array, values: Array, size: Any) -> Array:
        """Returns `size` zeros with `values` at the distinct `indices`."""
        result = np.zeros(size, values.dtype)
        result[indices] = values
        return result

    def segment_max(self, values: Array, segment_ids: Array, initial: Array) -> Array:
        """Returns, for each `i`, the maximum of `initial[i]` and the `values` of segment `i`."""
        result = initial.astype(np.int64)
        np.maximum.at(result, segment_ids, values.astype(np.int64))
        return result

    def expand_ranges(self, starts: Array, ends: Array) -> tuple[Array, Array]:
        """Returns the concatenated ranges `starts[i]:ends[i]`, and the `i` of each element."""
        lengths = ends - starts
        range_ids = np.arange(lengths.size).repeat(lengths)
        return np.arange(range_ids.size) + (ends - lengths.cumsum())[range_ids], range_ids

    def call_if_any(self, mask: Array, function: Callable[[], T], default: T) -> T:
        """Returns `function()`, or `default` if all of `mask` is false."""
        return function() if np.count_nonzero(mask) else default

    def slice_strings(self, code_points: Array, starts: Array, ends: Array) -> Strings:
        """Returns `code_points[starts[i]:ends[i]]` as a string, for each `i`."""
        return [
            str(code_points[start:end], "utf-32-le")
            for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
        ]

    def search(self, strings: Strings, pattern: str) -> Array:
        """Returns whether each string contains a match."""
        return np.fromiter(map(bool, map(_compile(pattern).search, strings)), bool, len(strings))

    def measure_group(self, strings: Strings, pattern: str) -> Array:
        """Returns the length of group 1 of each string's first match, or 0 without a match."""
        matches = map(_compile(pattern).search, strings)
        return np.array([len(match[1]) if match else 0 for match in matches], np.int32)


@functools.cache
def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII | re.DOTALL)
