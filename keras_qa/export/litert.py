"""Converting a model to LiteRT, for `keras_qa.runtime.Predictor`."""

import contextlib
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

from keras_qa.export.litert_check import check_answers
from keras_qa.export.litert_graph import optimize_flatbuffer
from keras_qa.export.litert_signatures import trace_signatures
from keras_qa.export.saved_model import require_empty_directory
from keras_qa.presets.registry import LITERT_FILE
from keras_qa.presets.storage import SCALE_SUFFIX, read_weights
from keras_qa.runtime.model_file import ModelFile, compute_source_checksum, serialize_model_file
from keras_qa.runtime.network import EmbeddingMatrix
from keras_qa.runtime.predictor import Predictor
from keras_qa.utils.files import atomic_write
from keras_qa.utils.stderr import suppress_stderr


def write_litert(path: str | Path, qa: Any, overwrite: bool = False) -> None:
    """Writes a quantized preset with a LiteRT file. `path` is unchanged if a step fails.

    Args:
        path: The output directory.
        qa: A `QuestionAnswerer`.
        overwrite: Whether `path` may contain files. Those of an earlier preset are replaced.
    """
    path = Path(path)
    if not overwrite:
        require_empty_directory(path)
    with contextlib.ExitStack() as stack:
        if path.exists():  # it may be a mount point, which cannot be renamed over
            directory = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            directory = stack.enter_context(atomic_write(path))
        qa.save_to_preset(directory, quantize=True)
        add_litert_model(directory, qa)
        if path.exists():
            for file in directory.iterdir():
                shutil.copyfile(file, stack.enter_context(atomic_write(path / file.name)))


def add_litert_model(directory: str | Path, qa: Any) -> None:
    """Converts `qa`, checks its answers, and writes the result into the preset `directory`.

    Args:
        directory: A directory that `qa.save_to_preset` wrote, or that `qa` was loaded from.
        qa: A `QuestionAnswerer`.

    Raises:
        ValueError: If the model has ops that LiteRT lacks, or the converted model answers
            differently. `directory` is then unchanged.
    """
    directory = Path(directory)
    if qa.backbone.quantized_layer_count:
        raise ValueError(
            "A LiteRT export quantizes the model itself. Export it before calling `quantize`."
        )
    if qa.backbone.encoder.compute_dtype != "float32":
        qa = type(qa).from_preset(directory, compile=False)
    model_file = ModelFile(
        optimize_flatbuffer(_convert_model(qa)),
        _find_embeddings_name(directory, qa.backbone.token_encoder.embeddings.numpy()),
        compute_source_checksum(directory),
    )
    check_answers(qa, Predictor(directory, model_file, num_threads=1))
    with atomic_write(directory / LITERT_FILE) as temporary_path:
        temporary_path.write_bytes(serialize_model_file(model_file))


def _convert_model(qa: Any) -> bytes:
    """Returns a float32 flatbuffer."""
    signatures = trace_signatures(qa.backbone, qa.supports_no_answer, qa.max_answer_length)
    module = tf.Module()
    module.resources = [v for function in signatures.values() for v in function.variables]
    with tempfile.TemporaryDirectory() as directory, suppress_stderr(replay_on_error=False):
        options = tf.saved_model.SaveOptions(experimental_custom_gradients=False)
        tf.saved_model.save(module, directory, signatures, options)
        converter = tf.lite.TFLiteConverter.from_saved_model(directory)
        # Without this, each step of a recurrent loop concatenates all outputs again.
        converter._experimental_enable_dynamic_update_slice = True
        try:
            return converter.convert()
        except Exception as error:  # `ConverterError` is not public
            ops = sorted(set(re.findall(r"'tf\.(\w+)' op", str(error))))
            cause = f"it has no kernel for {', '.join(ops)}" if ops else f"{error!s:.300}"
            raise ValueError(f"The model cannot be converted to LiteRT: {cause}.") from error


def _find_embeddings_name(directory: Path, expected: np.ndarray) -> str:
    """Returns the name under which the preset stores the embedding matrix `expected`."""
    weights = read_weights(directory)
    tolerance = np.abs(expected).max() / 127  # two rounding errors of int8
    for name, values in weights.items():
        if values.shape == expected.shape:
            matrix = EmbeddingMatrix(values, weights.get(name + SCALE_SUFFIX))
            if np.abs(matrix.lookup_rows(np.arange(len(values))) - expected).max() <= tolerance:
                return name
    raise ValueError(f"{directory} does not contain the weights of the model to convert.")
