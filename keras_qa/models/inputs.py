"""Converts what users pass to `dataset`, `fit`, `evaluate` and `predict` to examples."""

from __future__ import annotations

import types
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import keras
import numpy as np

from keras_qa import data
from keras_qa.data import Example
from keras_qa.utils.backend import tf

_EXPECTED_STRUCTURE = """Expected one of:
  - a path, a list of `Example`s or dicts, or anything else that `keras_qa.data.read` takes;
  - x={"question": [...], "context": [...]} with y=[answer, ...];
  - a finite `tf.data.Dataset` of strings, batched or not, whose elements are
    {"question": ..., "context": ..., "answer": ...} or ({"question": ..., "context": ...}, answer);
  - such a dataset after `.batch(batch_size).map(preprocessor)`;
  - the result of `QuestionAnswerer.dataset`."""


def is_packed(x: Any) -> bool:
    """Whether `x` contains packed batches. As in Keras, a generator is assumed to yield batches."""
    if isinstance(x, keras.utils.PyDataset | types.GeneratorType):
        return True
    return "context_index" in _get_features(getattr(x, "element_spec", x))


def is_preprocessed(x: Any) -> bool:
    """Whether `x` is a `tf.data.Dataset` of batched `Preprocessor` outputs."""
    features = _get_features(getattr(x, "element_spec", None))
    context = features.get("context")
    is_tokenized = isinstance(context, Mapping) and "padding_mask" in context
    return is_tokenized and not is_packed(x) and context["padding_mask"].shape.rank == 2


def read_examples(x: Any, y: Any = None) -> list[Example]:
    """Returns the examples in `x`, with the answers `y` if `x` is a dict of columns."""
    if isinstance(x, Mapping):
        x = _read_columns(x, y)
    elif y is not None:
        raise ValueError(f"`y` is only used if `x` is a dict of columns. {_EXPECTED_STRUCTURE}")
    elif hasattr(x, "element_spec"):
        x = _read_tf_dataset(x)
    elif not isinstance(x, str | Path | Iterable):
        raise _make_structure_error(x)
    elif not isinstance(x, str | Path) and not hasattr(x, "iloc"):  # not a DataFrame
        x = list(x)
        if x and all(isinstance(row, Example) for row in x):
            return x
        if not x or not isinstance(x[0], Mapping | Example):
            raise _make_structure_error(x)
    return data.read(x)


def is_xy_tuple(value: Any) -> bool:
    """Whether `value` is `(x, y)` or `(x, y, sample_weight)`, and not a tuple of examples."""
    if not (isinstance(value, tuple) and len(value) in (2, 3) and isinstance(value[0], Mapping)):
        return False
    return not any(isinstance(column, str) for column in value[0].values())


def require_training_labels(examples: list[Example], supports_no_answer: bool) -> None:
    if not any(
        e.spans or e.soft_labels or (e.is_impossible and supports_no_answer) for e in examples
    ):
        raise ValueError(
            f"None of the {len(examples)} examples has an answer that occurs in its context. Pass "
            "the answers as `y` or in a column `answer`."
        )


def _get_features(batch: Any) -> Any:
    x = batch[0] if isinstance(batch, tuple) and batch else batch
    return x if isinstance(x, Mapping) else {}


def _read_columns(x: Mapping[str, Any], y: Any) -> list[dict[str, Any]]:
    columns = _merge_labels(x, y)
    for name, column in columns.items():
        if hasattr(column, "numpy") or isinstance(column, np.ndarray):
            columns[name] = _to_python(column)
        elif isinstance(column, str | Mapping) or not isinstance(column, Iterable):
            raise _make_structure_error(columns)
        else:
            columns[name] = list(column)
    lengths = {name: len(column) for name, column in columns.items()}
    if len(set(lengths.values())) > 1:
        raise ValueError(f"All columns must have the same length. Received lengths: {lengths}")
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _read_tf_dataset(dataset: tf.data.Dataset) -> list[dict[str, Any]]:
    spec = dataset.element_spec
    x_spec, *y_spec = spec if isinstance(spec, tuple) else (spec,)
    columns = x_spec.values() if isinstance(x_spec, Mapping) else ()
    text_specs = [column for column in columns if getattr(column, "dtype", None) == tf.string]
    if not text_specs or len(y_spec) > 1:
        raise _make_structure_error(spec)
    if dataset.cardinality() == tf.data.INFINITE_CARDINALITY:
        raise ValueError(
            "A `tf.data.Dataset` of strings is read once and must be finite. Remove `repeat()`, "
            "and pass `epochs` to `fit`."
        )
    if all(column.shape.rank for column in text_specs):
        dataset = dataset.unbatch()
    rows = (_merge_labels(*row) if isinstance(row, tuple) else row for row in dataset)
    return [_to_python(row) for row in rows]


def _merge_labels(x: Mapping[str, Any], y: Any = None) -> dict[str, Any]:
    return {**x, **(y if isinstance(y, Mapping) else {} if y is None else {"answer": y})}


def _to_python(value: Any) -> Any:
    """Converts tensors and arrays to lists, numbers and strings."""
    if hasattr(value, "numpy"):
        value = value.numpy()
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {name: _to_python(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_to_python(item) for item in value]
    return value.decode() if isinstance(value, bytes) else value


def _make_structure_error(received: Any) -> ValueError:
    received = received[:2] if isinstance(received, list) else received
    return ValueError(f"Unsupported input: {received!r:.300}\n{_EXPECTED_STRUCTURE}")
