"""Answer every question of a data file."""

import argparse

from keras_qa import data
from keras_qa.cli import shared
from keras_qa.evaluation.predictions import (
    SUFFIXES,
    answer_examples,
    is_predictions_file,
    validate_unique_ids,
    write_predictions,
)
from keras_qa.utils.files import check_output


def add_flags(parser: argparse.ArgumentParser) -> None:
    shared.add_data_flags(parser)
    parser.add_argument(
        "--output",
        required=True,
        help=".json: answers by id, in SQuAD's format; .jsonl, .csv: rows",
    )
    shared.add_preset_flag(parser)
    shared.add_engine_flag(parser)
    shared.add_no_answer_flag(parser)
    shared.add_overwrite_flag(parser)


def run(flags: argparse.Namespace) -> None:
    examples = data.read(flags.data, "dev", flags.columns)
    check_output(flags.output, SUFFIXES, flags.data, flags.overwrite, is_predictions_file)
    if flags.output.lower().endswith(".json"):
        validate_unique_ids(examples, "Write .jsonl or .csv.")
    reader = shared.load_reader(flags.preset, flags.engine)
    answers = answer_examples(reader, examples, flags.allow_no_answer)
    write_predictions(flags.output, examples, answers)
