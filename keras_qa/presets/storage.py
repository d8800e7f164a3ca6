"""The files of a preset.

`preset.json` contains the format version, the model's config and checksums of the weights and the
vocabulary. `preprocessor.json` contains the preprocessor's config, which is large because of its
vocabulary. `weights.safetensors` contains the weights, under the names that Keras gives them in
`.weights.h5`.
"""

import contextlib
import hashlib
import json
import logging
import math
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy

from keras_qa import __version__
from keras_qa.presets import config_limits
from keras_qa.presets.registry import CONFIG_FILE, LITERT_FILE, PREPROCESSOR_FILE, WEIGHTS_FILE
from keras_qa.utils.files import atomic_write, read_json
from keras_qa.utils.sentences import format_cause

logger = logging.getLogger(__name__)

FORMAT_VERSION = 1
SCALE_SUFFIX = ":scale"
# Smaller matrices lose more accuracy to int8 than they save space, so they become float16.
_MIN_QUANTIZED_SIZE = 100_000
_MAX_FILE_BYTES = {
    CONFIG_FILE: 1_000_000,
    PREPROCESSOR_FILE: 100_000_000,
    WEIGHTS_FILE: 4_000_000_000,
    LITERT_FILE: 4_000_000_000,
}
_MAX_ARRAY_COUNT = 10_000
_MAX_ARRAY_NAME_LENGTH = 500


def save_preset(
    directory: str | Path, config: dict[str, Any], network: Any, quantize: bool
) -> None:
    """Writes `config` and the weights of the Keras model `network`, replacing an earlier preset."""
    directory = Path(directory)
    directory.mkdir(parents=True, exist_ok=True)
    arrays = _get_named_weights(network)
    weights = safetensors.numpy.save(_quantize_arrays(arrays) if quantize else arrays)
    metadata = {
        "format_version": FORMAT_VERSION,
        "keras_qa_version": __version__,
        "parameters": network.count_params(),
        "weights_sha256": hashlib.sha256(weights).hexdigest(),
        "vocabulary_sha256": compute_vocabulary_checksum(config["preprocessor"]),
        "model": {key: value for key, value in config.items() if key != "preprocessor"},
    }
    files = {
        WEIGHTS_FILE: weights,
        PREPROCESSOR_FILE: json.dumps(config["preprocessor"], indent=2).encode(),
        CONFIG_FILE: json.dumps(metadata, indent=2).encode(),
    }
    # All are written before any is replaced, so that a full disk leaves the old preset intact.
    # The stack unwinds in reverse, so the config is replaced last.
    with contextlib.ExitStack() as stack:
        for name, content in reversed(files.items()):
            stack.enter_context(atomic_write(directory / name)).write_bytes(content)


def read_metadata(directory: Path) -> dict[str, Any]:
    """Returns the content of `preset.json`."""
    metadata = read_json(resolve_inside(directory, CONFIG_FILE))
    types = {"model": dict, "weights_sha256": str}
    if not isinstance(metadata, dict) or not all(
        isinstance(metadata.get(key), expected) for key, expected in types.items()
    ):
        raise ValueError(f"{directory / CONFIG_FILE} does not describe a keras_qa preset.")
    if metadata.get("format_version") != FORMAT_VERSION:
        raise ValueError(
            f"{directory} has preset format {metadata.get('format_version')!r:.40}, and this "
            f"release reads format {FORMAT_VERSION}. Upgrade keras_qa."
        )
    return metadata


def read_config(directory: Path) -> dict[str, Any]:
    """Returns the config that `save_preset` was given, after checking its values and limits."""
    metadata = read_metadata(directory)
    preprocessor = read_json(resolve_inside(directory, PREPROCESSOR_FILE))
    config = metadata["model"] | {"preprocessor": preprocessor}
    try:
        config_limits.validate_limits(config)
    except ValueError as error:
        raise ValueError(f"The preset in {directory} is invalid: {error}") from None
    if "vocabulary_sha256" not in metadata:
        _warn_of_missing_tokens(config, directory)
    elif metadata["vocabulary_sha256"] != compute_vocabulary_checksum(preprocessor):
        raise ValueError(
            f"{directory / PREPROCESSOR_FILE} is corrupted: its vocabulary is not the one that was "
            "saved with the weights."
        )
    return config


def compute_vocabulary_checksum(preprocessor_config: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(_get_vocabulary(preprocessor_config)).encode()).hexdigest()


def _get_vocabulary(preprocessor_config: dict[str, Any]) -> Any:
    return config_limits.get_arguments(preprocessor_config, "tokenizer").get("vocabulary")


def _warn_of_missing_tokens(config: dict[str, Any], directory: Path) -> None:
    """Release 0.1 stored no vocabulary checksum, and allowed unused embedding rows."""
    vocabulary = _get_vocabulary(config["preprocessor"])
    encoder = config_limits.get_arguments(config["backbone"], "token_encoder")
    if isinstance(vocabulary, str) and isinstance(size := encoder.get("vocabulary_size"), int):
        token_count = vocabulary.count("\n") + 1
        # A word tokenizer has one further id, for unknown words.
        if token_count + ("char_vocabulary_size" in encoder) < size:
            logger.warning(
                "%s has %d tokens for %d embeddings. If tokens were removed, answers are wrong.",
                directory / PREPROCESSOR_FILE,
                token_count,
                size,
            )


def read_weight_shapes(directory: Path) -> dict[str, list[int]]:
    """Returns the shape of each stored array. Only the header of the file is read."""
    path = resolve_inside(directory, WEIGHTS_FILE)
    with _report_corruption(path), safetensors.safe_open(path, "numpy") as file:
        names = file.keys()
        if len(names) > _MAX_ARRAY_COUNT or any(len(n) > _MAX_ARRAY_NAME_LENGTH for n in names):
            raise ValueError(
                f"the limit is {_MAX_ARRAY_COUNT:,} arrays, with names of up to "
                f"{_MAX_ARRAY_NAME_LENGTH} characters."
            )
        shapes = {name: file.get_slice(name).get_shape() for name in names}
        for name, shape in shapes.items():
            if shapes.get(name + SCALE_SUFFIX) not in (None, [*shape[:-1], 1]):
                raise ValueError(f"{name!r} must have one scale for each row.")
    return shapes


def count_stored_parameters(directory: Path) -> int:
    return sum(map(math.prod, read_weight_shapes(directory).values()))


def read_weights(directory: Path) -> dict[str, np.ndarray]:
    """Returns the verified arrays as stored. An int8 matrix has scales at `name + SCALE_SUFFIX`."""
    read_weight_shapes(directory)
    path, checksum = directory / WEIGHTS_FILE, read_metadata(directory)["weights_sha256"]
    content = path.read_bytes()
    with _report_corruption(path):
        if hashlib.sha256(content).hexdigest() != checksum:
            raise ValueError("its checksum does not match.")
        return safetensors.numpy.load(content)


def load_weights(network: Any, directory: Path) -> None:
    import h5py

    arrays = read_weights(directory)
    with tempfile.TemporaryDirectory() as temporary_directory:
        path = Path(temporary_directory, "network.weights.h5")
        with _report_corruption(directory / WEIGHTS_FILE), h5py.File(path, "w") as file:
            for name, array in arrays.items():
                if not name.endswith(SCALE_SUFFIX):
                    file[name] = array * arrays.get(name + SCALE_SUFFIX, 1)
        try:
            network.load_weights(path)
        except Exception as error:
            raise ValueError(
                f"The weights in {directory} do not fit the model of its {CONFIG_FILE}: "
                f"{format_cause(error)}"
            ) from error


@contextlib.contextmanager
def _report_corruption(path: Path) -> Iterator[None]:
    try:
        yield
    except (safetensors.SafetensorError, ValueError, TypeError, KeyError) as error:
        raise ValueError(f"{path} is corrupted: {format_cause(error)}") from None


def resolve_inside(directory: Path, name: str) -> Path:
    """Returns the path of a preset's file, after checking its link target, type and size."""
    path, directory = directory / name, directory.resolve()
    target = Path(os.path.realpath(path))
    # The hub's cache links a snapshot's files to its repository's store, or to a shared one.
    stores = directory.parents[1:3] if directory.parent.name == "snapshots" else ()
    if not any(map(target.is_relative_to, [directory, *(store / "blobs" for store in stores)])):
        raise ValueError(f"{path} is a link to a file outside the preset directory.")
    if not target.is_file():
        raise ValueError(f"{path} is missing, or is not a regular file.")
    max_bytes = _MAX_FILE_BYTES.get(name, _MAX_FILE_BYTES[WEIGHTS_FILE])
    if target.stat().st_size > max_bytes:
        raise ValueError(f"{path} is larger than the limit of {max_bytes:,} bytes.")
    return directory / name


def _get_named_weights(network: Any) -> dict[str, np.ndarray]:
    """Keras names weights by their attribute paths, which are the same in every process."""
    import h5py

    arrays = {}

    def collect_array(name: str, node: Any) -> None:
        if isinstance(node, h5py.Dataset):
            arrays[name] = np.asarray(node)

    with tempfile.TemporaryDirectory() as temporary_directory:
        path = Path(temporary_directory, "network.weights.h5")
        network.save_weights(path)
        with h5py.File(path) as file:
            file.visititems(collect_array)
    return arrays


def _quantize_arrays(arrays: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Converts large float matrices to int8 with a scale for each row, and small to float16."""
    result = dict(arrays)
    for name, array in arrays.items():
        if array.ndim < 2 or array.dtype.kind != "f":
            continue
        if array.size >= _MIN_QUANTIZED_SIZE:
            scale = np.abs(array).max(axis=-1, keepdims=True).clip(min=1e-12) / 127
            result[name] = np.round(array / scale).astype("int8")
            result[name + SCALE_SUFFIX] = scale
        else:
            result[name] = array.astype("float16")
    return result
