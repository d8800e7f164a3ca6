"""The LiteRT file of a preset.

It is a LiteRT flatbuffer followed by a ZIP archive, which is how LiteRT models carry associated
files. The archive's one member is JSON with these keys:

- `source_sha256`: a checksum of everything in the preset that the conversion depends on.
- `flatbuffer_sha256` and `flatbuffer_size`: the checksum and byte count of the flatbuffer.
- `embeddings`: the name of the embedding matrix in `weights.safetensors`. The flatbuffer takes
  token embeddings as an input, so that a preset stores the matrix once.
"""

import hashlib
import io
import json
import shlex
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

from keras_qa import presets
from keras_qa.presets.registry import CONFIG_FILE, LITERT_FILE, PREPROCESSOR_FILE, WEIGHTS_FILE
from keras_qa.presets.storage import resolve_inside

# Increment when the signatures change. Files of other versions then count as stale.
FORMAT_VERSION = 1
_METADATA_MEMBER = "keras_qa.json"


class ModelFile(NamedTuple):
    flatbuffer: bytes
    embeddings_name: str
    source_sha256: str


def compute_source_checksum(directory: Path) -> str:
    """Calibration, the threshold's value and window lengths are run-time inputs, so not covered."""
    config = presets.read_config(directory)
    source = [
        FORMAT_VERSION,
        presets.read_metadata(directory)["weights_sha256"],
        config.get("backbone"),
        config.get("no_answer_threshold") is None,
        config["preprocessor"]["config"]["max_answer_length"],
    ]
    return hashlib.sha256(json.dumps(source, sort_keys=True).encode()).hexdigest()


def serialize_model_file(model_file: ModelFile) -> bytes:
    metadata = {
        "source_sha256": model_file.source_sha256,
        "flatbuffer_sha256": hashlib.sha256(model_file.flatbuffer).hexdigest(),
        "flatbuffer_size": len(model_file.flatbuffer),
        "embeddings": model_file.embeddings_name,
    }
    content = io.BytesIO(model_file.flatbuffer)
    with zipfile.ZipFile(content, "a") as archive:
        # `ZipInfo` has a fixed timestamp, so equal models give equal files.
        archive.writestr(zipfile.ZipInfo(_METADATA_MEMBER), json.dumps(metadata))
    return content.getvalue()


def has_litert_model(preset: str | Path) -> bool:
    """Whether `preset` has a LiteRT file that was converted from its current weights."""
    directory = presets.resolve_preset(preset)
    return (directory / LITERT_FILE).is_file() and (
        _read_file_metadata(directory)["source_sha256"] == compute_source_checksum(directory)
    )


def is_litert_export(directory: Path) -> bool:
    """Whether `directory` contains the files of a LiteRT export, and no others."""
    names = {path.name for path in directory.glob("[!.]*")}
    return names == {CONFIG_FILE, PREPROCESSOR_FILE, WEIGHTS_FILE, LITERT_FILE}


def read_model_file(directory: Path) -> ModelFile:
    """Reads the LiteRT file of a preset. A missing, stale or corrupted file raises `ValueError`."""
    path = directory / LITERT_FILE
    if not has_litert_model(directory):
        cause = "was converted from another model" if path.exists() else "does not exist"
        argument = shlex.quote(str(directory))
        raise ValueError(
            f"{path} {cause}. To write it, run "
            f"`keras-qa export --format litert --preset {argument} --output {argument}`."
        )
    metadata = _read_file_metadata(directory)
    flatbuffer = path.read_bytes()[: metadata["flatbuffer_size"]]
    if hashlib.sha256(flatbuffer).hexdigest() != metadata["flatbuffer_sha256"]:
        raise ValueError(f"{path} is corrupted: its checksum does not match.")
    return ModelFile(flatbuffer, metadata["embeddings"], metadata["source_sha256"])


def _read_file_metadata(directory: Path) -> dict[str, Any]:
    path = resolve_inside(directory, LITERT_FILE)
    types = {
        "source_sha256": str,
        "flatbuffer_sha256": str,
        "flatbuffer_size": int,
        "embeddings": str,
    }
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_METADATA_MEMBER) as member:
            metadata = json.loads(member.read(4096))
        return {name: convert(metadata[name]) for name, convert in types.items()}
    except (zipfile.BadZipFile, KeyError, TypeError, ValueError):
        raise ValueError(f"{path} is corrupted, or was not written by keras_qa.") from None
