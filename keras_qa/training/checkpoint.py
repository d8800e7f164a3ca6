"""The checkpoint file: a run's progress, and its variables by name.

Keras's `BackupAndRestore` saves neither the seed generators nor the best weights, so it cannot
resume a run exactly.
"""

import collections
import dataclasses
import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import safetensors.numpy

from keras_qa.utils.files import atomic_write

# Version 1, from release 0.1, has no version field and stores variables by position.
FORMAT_VERSION = 2
# Keras numbers unnamed layers with a global counter, which differs between processes.
_LAYER_NUMBER = re.compile(r"_\d+(?=[_/]|$)")

Arrays = dict[str, np.ndarray]


@dataclasses.dataclass
class Progress:
    """How far a run has come.

    Attributes:
        step: The number of completed steps, which also determines the position in the data.
        validated_step: The step of the last validation.
        seconds: The time spent in steps, without compilation.
        before: The validation metrics of the preset that the run fine-tunes.
        best: The `step`, `scores`, `calibration`, `no_answer_threshold` and `max_answer_length`
            of the best model.
        history: The learning curve, with one entry for each log line.
    """

    step: int = 0
    validated_step: int = 0
    seconds: float = 0.0
    before: dict[str, float] | None = None
    best: dict[str, Any] | None = None
    history: list[dict[str, float]] = dataclasses.field(default_factory=list)


@dataclasses.dataclass
class Checkpoint:
    """A run's progress, all its variables (`state`), and the best trainable weights (`best`)."""

    progress: Progress = dataclasses.field(default_factory=Progress)
    state: Arrays = dataclasses.field(default_factory=dict)
    best: Arrays = dataclasses.field(default_factory=dict)

    def save(self, path: Path) -> None:
        """Replaces the file atomically."""
        arrays = {f"state/{name}": array for name, array in self.state.items()}
        arrays |= {f"best/{name}": array for name, array in self.best.items()}
        notes = json.dumps(dataclasses.asdict(self.progress))
        metadata = {
            "format_version": str(FORMAT_VERSION),
            "notes": notes,
            "sha256": _compute_checksum(notes, arrays),
        }
        with atomic_write(path) as temporary_path:
            temporary_path.write_bytes(safetensors.numpy.save(arrays, metadata))

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with safetensors.safe_open(path, "numpy") as file:
                metadata = file.metadata() or {}
                arrays = {name: file.get_tensor(name) for name in sorted(file.keys())}
        except safetensors.SafetensorError as error:
            raise ValueError(f"{path} is corrupted: {error}. Delete it to restart.") from None
        if (version := metadata.get("format_version", "1")) not in ("1", str(FORMAT_VERSION)):
            raise ValueError(
                f"{path} has checkpoint format {version!r}, and this release reads formats up to "
                f"{FORMAT_VERSION}. Upgrade keras_qa."
            )
        if metadata.get("sha256") != _compute_checksum(metadata.get("notes", ""), arrays):
            raise ValueError(f"{path} is corrupted: wrong checksum. Delete it to restart.")
        groups = collections.defaultdict[str, Arrays](dict)
        for key, array in arrays.items():
            group, _, name = key.partition("/")
            groups[group][name] = array
        return cls(Progress(**json.loads(metadata["notes"])), groups["state"], groups["best"])


def name_variables(variables: Sequence[keras.Variable]) -> dict[str, keras.Variable]:
    """Names each variable by its path without layer numbers, and its index among equal paths."""
    counts: collections.Counter[str] = collections.Counter()
    named = {}
    for variable in variables:
        path = _LAYER_NUMBER.sub("", variable.path)
        named[f"{path}:{counts[path]}"] = variable
        counts[path] += 1
    return named


def read_variables(variables: Sequence[keras.Variable]) -> Arrays:
    return {name: np.array(v.numpy()) for name, v in name_variables(variables).items()}


def assign_variables(variables: Sequence[keras.Variable], arrays: Arrays) -> None:
    """Assigns what `read_variables` returned, or else raises before any assignment."""
    named = name_variables(variables)
    if all(name.isdigit() for name in arrays) and len(arrays) == len(named):  # format 1
        arrays = dict(zip(named, arrays.values(), strict=True))
    expected_shapes = {name: tuple(variable.shape) for name, variable in named.items()}
    saved_shapes = {name: array.shape for name, array in arrays.items()}
    for name in expected_shapes | saved_shapes:
        if expected_shapes.get(name) != saved_shapes.get(name):
            raise ValueError(
                f"The checkpoint does not match the model: variable {name!r} has shape "
                f"{expected_shapes.get(name)}, but the saved shape is {saved_shapes.get(name)}."
            )
    for name, variable in named.items():
        variable.assign(arrays[name].astype(variable.dtype))


def _compute_checksum(notes: str, arrays: Mapping[str, np.ndarray]) -> str:
    digest = hashlib.sha256(notes.encode())
    for name in sorted(arrays):
        digest.update(name.encode() + arrays[name].tobytes())
    return digest.hexdigest()
