"""Paraphrase a data file's contexts by back-translation. Rerun the command to resume."""

import argparse
import re

from keras_qa import data
from keras_qa.cli import job_flags, shared


def add_flags(parser: argparse.ArgumentParser) -> None:
    shared.add_data_flags(parser)
    parser.add_argument("--output", required=True, help="a .json or .json.gz file")
    parser.add_argument("--pivot", default="fr,de", help="languages (default %(default)s)")
    parser.add_argument(
        "--beams", type=int, default=5, help="the beam size in each direction (default %(default)s)"
    )
    parser.add_argument(
        "--translator",
        help="a Marian pair or a T5 model, on the hub or in a directory (default: OPUS-MT)",
    )
    job_flags.add_job_flags(parser, default_minutes=float("inf"))


def run(flags: argparse.Namespace) -> None:
    from keras_qa import augment
    from keras_qa.augment.job import COMMAND

    options = job_flags.get_job_options(flags)
    augment.Job(flags.output, **options).check_output(COMMAND, sources=[flags.data])
    examples = data.read(flags.data, "train", flags.columns)
    job_flags.silence_transformers()
    translator = augment.CTranslate2Translator(flags.translator or augment.OPUS_MT, flags.device)
    # A Marian language id after the colon is case-sensitive.
    pivots = [
        re.sub("^[^:]+", lambda code: code[0].lower(), pivot)
        for pivot in flags.pivot.replace(",", " ").split()
    ]
    print(
        augment.back_translate_file(
            examples, flags.output, translator, pivots, flags.beams, **options
        )
    )
