"""Tokenize data into arrays, which train accepts on any backend."""

import argparse

from keras_qa import data
from keras_qa.cli import shared


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--recipe", required=True, help="the recipe that train will get")
    parser.add_argument("--data", required=True, nargs="+", action="extend", help=shared.DATA_HELP)
    parser.add_argument("--output", required=True, help="a new directory")
    shared.add_training_flags(parser)
    shared.add_overwrite_flag(parser)


def run(flags: argparse.Namespace) -> None:
    files = [data.read(name, "train", flags.columns) for name in flags.data]
    validation = shared.read_validation(flags)
    shared.import_tensorflow_quietly()
    from keras_qa import training

    recipe = training.get_recipe(flags.recipe).replace(dict(flags.set))
    training.prepare(recipe, files, flags.output, validation, flags.overwrite)
    print(flags.output)
