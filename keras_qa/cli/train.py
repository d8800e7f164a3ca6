"""Train a model. Rerunning the command resumes the run."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from keras_qa import data, presets
from keras_qa.cli import shared
from keras_qa.evaluation.calibration import compute_confidence_interval

if TYPE_CHECKING:
    from keras_qa.training import Recipe
    from keras_qa.training.example_source import Examples


def add_flags(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--recipe", help="train from scratch, as in qanet_tiny_en or qanet_paper")
    start.add_argument("--preset", help="fine-tune a built-in name, a directory or hf://user/repo")
    parser.add_argument(
        "--train_data",
        required=True,
        nargs="+",
        action="extend",
        help=f"{shared.DATA_HELP}; or the directory that prepare wrote",
    )
    parser.add_argument("--output", required=True, help="a new directory, which becomes a preset")
    add_recipe_flags(parser)
    shared.add_overwrite_flag(parser)


def add_recipe_flags(parser: argparse.ArgumentParser) -> None:
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--epochs", type=float, help="passes over the training data")
    length.add_argument("--steps", type=int, help="optimizer steps")
    shared.add_training_flags(parser)


def run(flags: argparse.Namespace) -> None:
    if len(flags.train_data) == 1 and Path(flags.train_data[0]).is_dir():
        examples = flags.train_data[0]
    else:
        examples = [data.read(name, "train", flags.columns) for name in flags.train_data]
    validation = shared.read_validation(flags)
    train_and_report(flags, build_recipe(flags), examples, validation)


def build_recipe(flags: argparse.Namespace) -> "Recipe":
    """Validates `--preset`, imports the backend, and applies the flags of `add_recipe_flags`."""
    if flags.preset is not None:
        presets.resolve_preset(flags.preset)
    shared.import_tensorflow_quietly()
    from keras_qa import training

    name = getattr(flags, "recipe", None)
    recipe = training.FINE_TUNING if name is None else training.get_recipe(name)
    lengths = {"epochs": flags.epochs, "steps": flags.steps}
    return recipe.replace(dict(flags.set) | {k: v for k, v in lengths.items() if v is not None})


def train_and_report(
    flags: argparse.Namespace,
    recipe: "Recipe",
    examples: "Examples | str",
    validation: Sequence[data.Example] | None,
) -> None:
    from keras_qa import training

    result = training.train(
        recipe,
        examples,
        flags.output,
        validation,
        flags.preset,
        progress=True,
        overwrite=flags.overwrite,
    )
    for stage, metrics in (("before", result.before), ("after", result.after)):
        if metrics:
            lower, upper = compute_confidence_interval(metrics["f1"], result.validation_count)
            print(
                f"Validation {stage}: exact match {metrics['exact_match']:.1f}, "
                f"F1 {metrics['f1']:.1f} (95% interval {lower:.0f} to {upper:.0f}, "
                f"from {result.validation_count} questions)"
            )
    if result.best_step == 0:
        print("Training did not beat the starting weights, so they were kept.")
    print(flags.output)
