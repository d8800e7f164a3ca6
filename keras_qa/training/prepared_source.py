"""Tokenized arrays, which are prepared once and can be trained on without TensorFlow."""

import hashlib
import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import keras
import numpy as np
import safetensors.numpy

from keras_qa.batching.features import TokenizedDataset
from keras_qa.data import Example
from keras_qa.presets.config_validation import validate_config
from keras_qa.text import Preprocessor
from keras_qa.training.example_source import Examples, ExampleSource
from keras_qa.training.recipe import ModelRecipe, Recipe
from keras_qa.training.vocabulary import TokenizerAndEmbeddings
from keras_qa.utils.files import atomic_write, check_output_directory, read_json

logger = logging.getLogger(__name__)

PREPARED_FILE = "prepared.json"
_ARRAYS_FILE = "arrays.safetensors"
_FORMAT_VERSION = 1
# The model settings that determine the arrays. A run must have the same values.
_MODEL_SETTINGS = (
    "tokens",
    "vectors",
    "max_words",
    "window_length",
    "max_question_length",
    "no_answer_threshold",
    "encoder.embedding_dim",
    "encoder.char_vocabulary_size",
)
# The other settings that determine them. A run inherits these unless it overrides them.
_SAMPLING_SETTINGS = ("negatives", "hard_negatives", "noise", "validation_share", "seed")


class PreparedSource:
    """A `DataSource` that `prepare` wrote. It has no text, so validation scores tokens."""

    validation: Sequence[Example] = ()

    def __init__(self, directory: Path) -> None:
        if not (directory / PREPARED_FILE).is_file():
            raise ValueError(f"{directory} is not a directory that `prepare` wrote.")
        self.directory = directory
        self._metadata = metadata = read_json(directory / PREPARED_FILE)
        if not isinstance(metadata, dict) or metadata.get("format_version") != _FORMAT_VERSION:
            raise ValueError(f"{directory} has an unknown format. Run `prepare` again.")
        validate_config(metadata, directory)
        content = (directory / _ARRAYS_FILE).read_bytes()
        if hashlib.sha256(content).hexdigest() != metadata["arrays_sha256"]:
            raise ValueError(f"{directory / _ARRAYS_FILE} is corrupted: wrong checksum.")
        self._arrays = safetensors.numpy.load(content)
        # Release 0.1 added no noise, and recorded neither the seed nor line breaks.
        self._settings = {"noise": 0.0} | metadata["settings"]
        self.fingerprint = f"arrays {metadata['arrays_sha256'][:12]}"
        self.validation_count = len(self._arrays.get("validation/questions", ()))

    def get_default_settings(self) -> dict[str, Any]:
        """Returns the settings that a run inherits from the arrays."""
        settings = {k: v for k, v in self._settings.items() if k in _SAMPLING_SETTINGS}
        has_line_breaks = "train/feature/follows_line_break" in self._arrays
        return settings if has_line_breaks else settings | {"encoder.line_breaks": False}

    def validate_recipe(self, recipe: Recipe) -> None:
        """Raises if `recipe` would have produced different arrays."""
        if recipe.model is None:
            raise ValueError(
                f"{self.directory} contains prepared arrays, which need a recipe, not a preset."
            )
        for name, value in _get_preprocessing_settings(recipe).items():
            if name not in self._settings:
                if name in recipe.overrides:
                    logger.warning("%s=%s does not change the prepared arrays.", name, value)
            elif self._settings[name] != value:
                raise ValueError(
                    f"{self.directory} was prepared with {name}={self._settings[name]}, but this "
                    f"run has {name}={value}. Pass `prepare` and `train` the same settings."
                )

    def build_vocabulary(self, model: ModelRecipe) -> TokenizerAndEmbeddings:
        preprocessor = keras.saving.deserialize_keras_object(self._metadata["preprocessor"])
        preprocessor.max_answer_length = model.max_answer_length
        return TokenizerAndEmbeddings(preprocessor, self._arrays.get("table"))

    def build_train_dataset(
        self, preprocessor: Preprocessor, supports_no_answer: bool
    ) -> TokenizedDataset:
        return TokenizedDataset.from_arrays(self._select_arrays("train/"))

    def build_validation_dataset(
        self, preprocessor: Preprocessor, supports_no_answer: bool
    ) -> TokenizedDataset | None:
        arrays = self._select_arrays("validation/")
        return TokenizedDataset.from_arrays(arrays) if arrays else None

    def _select_arrays(self, prefix: str) -> dict[str, np.ndarray]:
        return {k.removeprefix(prefix): v for k, v in self._arrays.items() if k.startswith(prefix)}


def prepare(
    recipe: Recipe,
    examples: Examples,
    output: str | Path,
    validation: Sequence[Example] | None = None,
    overwrite: bool = False,
) -> None:
    """Tokenizes and labels examples into a directory, which `train` accepts on any backend.

    Args:
        recipe: The recipe that `train` will get.
        examples: See `train`.
        output: A new or empty directory, or an earlier output of this function.
        validation: See `train`.
        overwrite: Whether `output` may also contain other files.
    """
    output = Path(output)
    check_output_directory(output, overwrite, lambda path: (path / PREPARED_FILE).is_file())
    if recipe.model is None:
        raise ValueError("`prepare` needs a recipe that describes a model.")
    source = ExampleSource(recipe, examples, validation)
    preprocessor, embeddings = source.build_vocabulary(recipe.model)
    supports_no_answer = recipe.model.no_answer_threshold is not None
    arrays = {} if embeddings is None else {"table": embeddings}
    builders = {"train": source.build_train_dataset, "validation": source.build_validation_dataset}
    for split, build_dataset in builders.items():
        if dataset := build_dataset(preprocessor, supports_no_answer):
            arrays |= {f"{split}/{name}": array for name, array in dataset.to_arrays().items()}
    content = safetensors.numpy.save({k: np.ascontiguousarray(v) for k, v in arrays.items()})
    metadata = {
        "format_version": _FORMAT_VERSION,
        "settings": _get_preprocessing_settings(recipe),
        "arrays_sha256": hashlib.sha256(content).hexdigest(),
        "preprocessor": keras.saving.serialize_keras_object(preprocessor),
    }
    output.mkdir(parents=True, exist_ok=True)
    with (
        atomic_write(output / PREPARED_FILE) as temporary_metadata_path,
        atomic_write(output / _ARRAYS_FILE) as temporary_arrays_path,
    ):
        temporary_metadata_path.write_text(json.dumps(metadata, indent=2))
        temporary_arrays_path.write_bytes(content)


def _get_preprocessing_settings(recipe: Recipe) -> dict[str, Any]:
    settings = recipe.get_settings()
    selected = {name: settings.get(name) for name in (*_MODEL_SETTINGS, *_SAMPLING_SETTINGS)}
    has_negatives = recipe.negatives and settings["no_answer_threshold"] is not None
    if not (has_negatives or recipe.noise):
        del selected["seed"]
    return selected | {"data_weights": len(recipe.data_weights)}
