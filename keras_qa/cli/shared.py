"""Flags and steps that several subcommands have."""

import argparse
import gc
import importlib.util
import logging
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from keras_qa import data, presets
from keras_qa.data import Example
from keras_qa.evaluation.squad_metrics import require_labels
from keras_qa.utils.stderr import suppress_stderr

if TYPE_CHECKING:
    from keras_qa.models import QuestionAnswerer
    from keras_qa.runtime import Predictor

DATA_HELP = (
    "SQuAD JSON, JSON Lines, CSV, TSV, Excel or Parquet; "
    "`squad` or `squad_v2` downloads the official file"
)
# For a text of fewer characters, tracing a graph takes longer than it saves.
_MAX_EAGER_TEXT_LENGTH = 30_000


def add_preset_flag(parser: Any) -> None:
    parser.add_argument(
        "--preset",
        default=presets.DEFAULT,
        help="a built-in name, a directory or hf://user/repo (default %(default)s)",
    )


def add_engine_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--engine",
        choices=("litert", "tensorflow"),
        help="by default litert, if the preset has a LiteRT file",
    )


def add_overwrite_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--overwrite",
        action="store_true",
        help="replace an existing output that this command did not write",
    )


def add_no_answer_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--allow_no_answer", action="store_true", help="give an empty answer if the text has none"
    )


def add_data_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", required=True, help=DATA_HELP)
    _add_columns_flag(parser)


def add_training_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--validation_data", help="by default, documents held out of the data")
    _add_columns_flag(parser)
    parser.add_argument(
        "--set",
        type=_parse_key_value,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change a setting of the recipe; may be repeated",
    )


def read_validation(flags: argparse.Namespace) -> list[Example] | None:
    if flags.validation_data is None:
        return None
    validation = data.read(flags.validation_data, "dev", flags.columns)
    require_labels(validation)
    return validation


def import_tensorflow_quietly() -> None:
    """Imports the models without TensorFlow's start-up messages, unless the import fails."""
    if importlib.util.find_spec("keras") is None:
        raise ImportError(
            "This command, engine or preset needs Keras and TensorFlow, which are not installed. "
            "Install keras-qa with its dependencies."
        )
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    # By default, TensorFlow reserves all the memory of every GPU.
    os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
    # The import's objects live until exit, and each full collection would visit them all.
    gc.disable()
    try:
        with suppress_stderr():
            import keras_qa.models  # noqa: F401
    finally:
        gc.freeze()
        gc.enable()
    for name in ("tensorflow", "absl", "huggingface_hub"):
        logging.getLogger(name).setLevel(logging.ERROR)


def load_reader(
    preset: str,
    engine: str | None = None,
    text_length: int | None = None,
    num_threads: int | None = None,
) -> "Predictor | QuestionAnswerer":
    """Loads `preset` on `engine`: by default LiteRT, if the preset has a current LiteRT file.

    `text_length` is the context's character count, for a command that asks only one question.
    `num_threads` applies to LiteRT.
    """
    from keras_qa import runtime

    directory = presets.resolve_preset(preset)
    if engine == "litert" or (engine is None and runtime.has_litert_model(directory)):
        predictor = runtime.Predictor.from_preset(directory, num_threads)
        with suppress_stderr():  # LiteRT prints a notice in the first call of a process
            predictor.answer("?", ".")
        return predictor
    if text_length is None:
        return load_model(directory)
    return load_for_one_question(directory, text_length)


def load_model(preset: str | Path) -> "QuestionAnswerer":
    directory = presets.resolve_preset(preset)
    import_tensorflow_quietly()
    from keras_qa.models import QuestionAnswerer

    return QuestionAnswerer.from_preset(directory, compile=False)


def load_for_one_question(preset: str | Path, text_length: int) -> "QuestionAnswerer":
    qa = load_model(preset)
    qa.run_eagerly = text_length <= _MAX_EAGER_TEXT_LENGTH
    return qa


def _add_columns_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--columns",
        type=lambda text: dict(map(_parse_key_value, text.split(","))),
        metavar="FIELD=COLUMN,...",
        help="the file's names for question, context, answer, answer_start, id and so on",
    )


def _parse_key_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected KEY=VALUE, not {text!r}")
    return key.strip(), value.strip()
