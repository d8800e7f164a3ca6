"""Write a model as a SavedModel for TF Serving, or as a LiteRT preset."""

import argparse
from pathlib import Path

from keras_qa import presets
from keras_qa.cli import shared
from keras_qa.runtime.arguments import validate_top_k
from keras_qa.runtime.model_file import is_litert_export
from keras_qa.utils.files import check_output_directory


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output",
        required=True,
        type=Path,
        help="the directory of a SavedModel's versions, or of the LiteRT preset",
    )
    shared.add_preset_flag(parser)
    parser.add_argument("--format", choices=("tf_saved_model", "litert"), default="tf_saved_model")
    parser.add_argument(
        "--top_k",
        type=int,
        default=5,
        help="answers of a SavedModel's signature top_k (default %(default)s)",
    )
    shared.add_no_answer_flag(parser)
    shared.add_overwrite_flag(parser)


def run(flags: argparse.Namespace) -> None:
    validate_top_k(flags.top_k)
    print(_export_litert(flags) if flags.format == "litert" else _export_saved_model(flags))


def _export_saved_model(flags: argparse.Namespace) -> Path:
    check_output_directory(flags.output, overwrite=True)  # a new version replaces nothing
    qa = shared.load_model(flags.preset)
    from keras_qa import export

    version_path = export.get_next_version_path(flags.output)
    qa.export(version_path, top_k=flags.top_k, allow_no_answer=flags.allow_no_answer)
    return version_path


def _export_litert(flags: argparse.Namespace) -> Path:
    if flags.allow_no_answer:
        raise ValueError(
            "--allow_no_answer is for SavedModels. A LiteRT preset takes it with each question."
        )
    directory = presets.resolve_preset(flags.preset)
    is_in_place = flags.output.exists() and flags.output.samefile(directory)
    check_output_directory(flags.output, flags.overwrite or is_in_place, is_litert_export)
    qa = shared.load_model(directory)
    from keras_qa import export

    if is_in_place:
        export.add_litert_model(directory, qa)
    else:
        export.write_litert(flags.output, qa, overwrite=True)
    return flags.output
