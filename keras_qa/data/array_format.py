"""A binary file of examples with soft labels, for data sets of millions of questions.

The file is a safetensors archive of one-dimensional arrays. A column of variable-length items is
two arrays: `NAME` concatenates the items, and `NAME.lengths` has the length of each. Each distinct
context and title is stored once.
"""

import gzip
import itertools
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy

from keras_qa.data.example import Example, GoldAnswer, SoftLabels
from keras_qa.utils.files import atomic_write, read_bytes, read_head
from keras_qa.utils.sentences import format_cause

SUFFIXES = (".safetensors", ".safetensors.gz")
_VERSION_KEY = "keras_qa.examples.version"
_FORMAT_VERSION = 1
# Probabilities are stored as 16-bit multiples of 1 / _PROBABILITY_SCALE.
_PROBABILITY_SCALE = 10_000
_NO_SOFT_LABELS = SoftLabels((), (), (), (), 0.0)

Arrays = dict[str, np.ndarray]


def write_examples(path: str | Path, examples: Sequence[Example]) -> None:
    """Writes `examples` atomically to a file that `read` accepts.

    Probabilities are rounded to four decimal places. Every other field is stored exactly.

    Args:
        path: A name that ends in `.safetensors`, or in `.safetensors.gz` for compression.
        examples: The examples, with gold labels, soft labels, both or neither.
    """
    if not str(path).lower().endswith(SUFFIXES):
        raise ValueError(f"`path` must end in {' or '.join(SUFFIXES)}. Received: {path}")
    _validate_answers(examples)
    arrays = _encode_examples(examples)
    _validate_labels(arrays)
    content = safetensors.numpy.save(arrays)
    if Path(path).suffix.lower() == ".gz":
        content = gzip.compress(content, compresslevel=1, mtime=0)
    with atomic_write(path) as temporary_path:
        temporary_path.write_bytes(content)


def read_examples(path: str | Path) -> list[Example]:
    """Reads a file of `write_examples`."""
    content = read_bytes(path)
    try:
        arrays = safetensors.numpy.load(content)
        if arrays[_VERSION_KEY].tolist() != [_FORMAT_VERSION]:
            raise ValueError(f"this release reads only format version {_FORMAT_VERSION}.")
        if any(array.ndim != 1 or array.dtype.kind not in "iu" for array in arrays.values()):
            raise ValueError("every array must be a vector of integers.")
        _validate_labels(arrays)
        examples = _decode_examples(arrays)
        _validate_answers(examples)
        return examples
    except KeyError as error:
        raise ValueError(f"{path} is not a file of examples: it lacks the array {error}.") from None
    except (safetensors.SafetensorError, ValueError, IndexError, TypeError) as error:
        raise ValueError(f"{path} is not a valid file of examples: {format_cause(error)}") from None


def is_examples_file(path: Path) -> bool:
    """Returns whether `write_examples` wrote `path`."""
    return _VERSION_KEY.encode() in read_head(path)


def _encode_examples(examples: Sequence[Example]) -> Arrays:
    arrays = {_VERSION_KEY: np.array([_FORMAT_VERSION], "int32")}

    def add_sequences(name: str, items: Sequence[Sequence[Any]], dtype: str = "int32") -> None:
        arrays[name] = np.fromiter(itertools.chain.from_iterable(items), dtype)
        arrays[f"{name}.lengths"] = np.fromiter(map(len, items), "int32")

    def add_strings(name: str, strings: Sequence[str]) -> None:
        arrays[name] = np.frombuffer("".join(strings).encode(errors="surrogatepass"), "uint8")
        arrays[f"{name}.lengths"] = np.fromiter(map(len, strings), "int32")

    for name in ("context", "title"):
        indices: dict[str, int] = {}
        rows = [indices.setdefault(getattr(example, name), len(indices)) for example in examples]
        arrays[f"{name}_index"] = np.array(rows, "int32")
        add_strings(name, list(indices))
    add_strings("question", [example.question for example in examples])
    add_strings("id", [example.id for example in examples])
    add_strings("answer_text", [text for example in examples for text, _ in example.answers])
    add_sequences(
        "answer_start", [[-1 if s is None else s for _, s in e.answers] for e in examples]
    )
    arrays["is_impossible"] = np.array([e.is_impossible for e in examples], "uint8")
    arrays["has_soft_labels"] = np.array([e.soft_labels is not None for e in examples], "uint8")
    labels = [example.soft_labels or _NO_SOFT_LABELS for example in examples]
    arrays["answer_probability"] = _quantize(label.answer_probability for label in labels)
    for boundary in ("start", "end"):
        offsets = [getattr(label, f"{boundary}_offsets") for label in labels]
        probabilities = [getattr(label, f"{boundary}_probabilities") for label in labels]
        if list(map(len, offsets)) != list(map(len, probabilities)):
            raise ValueError(f"`{boundary}_probabilities` must have one value for each offset.")
        add_sequences(f"{boundary}_offsets", offsets)
        arrays[f"{boundary}_probabilities"] = _quantize(
            itertools.chain.from_iterable(probabilities)
        )
    return arrays


def _quantize(probabilities: Iterable[float]) -> np.ndarray:
    scaled = np.round(np.fromiter(probabilities, "float64") * _PROBABILITY_SCALE)
    if not np.all((scaled >= 0) & (scaled <= _PROBABILITY_SCALE)):
        raise ValueError("Every probability of a soft label must be between 0 and 1.")
    return scaled.astype("uint16")


def _validate_answers(examples: Sequence[Example]) -> None:
    for index, example in enumerate(examples):
        for text, start in example.answers:
            if start is not None and (start < 0 or not example.context.startswith(text, start)):
                raise ValueError(f"The answer {text!r:.40} of example {index} is not at {start}.")


def _validate_labels(arrays: Arrays) -> None:
    for name, array in arrays.items():
        if name != "answer_start" and array.min(initial=0) < 0:
            raise ValueError(f"`{name}` must not be negative.")
    context_lengths = arrays["context.lengths"][arrays["context_index"]]
    # A start offset indexes a character, and an end offset follows one.
    for name, shift in (("start_offsets", 0), ("end_offsets", 1)):
        indices = arrays[name].astype("int64") - shift
        limits = np.repeat(context_lengths, _get_lengths(arrays, name, len(indices)))
        if np.any((indices < 0) | (indices >= limits)):
            raise ValueError(f"`{name}` of a soft label must be inside its context.")


def _get_lengths(arrays: Arrays, name: str, total: int) -> np.ndarray:
    lengths = arrays[f"{name}.lengths"]
    if lengths.max(initial=0) > total or lengths.sum() != total:
        raise ValueError(f"`{name}.lengths` must sum to {total}.")
    return lengths


def _decode_examples(arrays: Arrays) -> list[Example]:
    def split_items(name: str, values: Any) -> list[Any]:
        ends = _get_lengths(arrays, name, len(values)).cumsum().tolist()
        return [values[start:end] for start, end in itertools.pairwise([0, *ends])]

    def get_strings(name: str) -> list[str]:
        return split_items(name, arrays[name].tobytes().decode(errors="surrogatepass"))

    # Equal probabilities share one Python object, which nearly halves the memory of a label.
    shared_floats = (np.arange(_PROBABILITY_SCALE + 1) / _PROBABILITY_SCALE).astype(object)
    columns = []
    for boundary in ("start", "end"):
        name = f"{boundary}_offsets"
        columns.append(split_items(name, tuple(arrays[name].tolist())))
        columns.append(split_items(name, tuple(shared_floats[arrays[f"{boundary}_probabilities"]])))
    labels = zip(*columns, shared_floats[arrays["answer_probability"]], strict=True)
    soft_labels = (
        SoftLabels(*label) if is_present else None
        for label, is_present in zip(labels, arrays["has_soft_labels"].tolist(), strict=True)
    )
    starts = (None if start < 0 else start for start in arrays["answer_start"].tolist())
    answers = itertools.starmap(GoldAnswer, zip(get_strings("answer_text"), starts, strict=True))
    contexts, titles = (
        map(get_strings(name).__getitem__, arrays[f"{name}_index"].tolist())
        for name in ("context", "title")
    )
    rows = zip(
        get_strings("question"),
        contexts,
        split_items("answer_start", tuple(answers)),
        get_strings("id"),
        titles,
        arrays["is_impossible"].astype(bool).tolist(),
        soft_labels,
        strict=True,
    )
    return list(itertools.starmap(Example, rows))
