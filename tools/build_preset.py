"""Trains a built-in preset from scratch and installs it in the package. Rerun it to resume."""

import argparse
import dataclasses
import logging
from collections.abc import Sequence
from pathlib import Path

from keras_qa import data, export, presets, training
from keras_qa.evaluation.calibration import UNCALIBRATED
from keras_qa.evaluation.squad_metrics import SquadMetrics
from keras_qa.models import QuestionAnswerer
from keras_qa.utils.files import read_json

# SQuAD's training file has one answer per question, although several spans are often acceptable.
# This file has the offsets of additional, model-labelled answers for the held-out questions, by id.
# BUILD.md describes the method.
_ADDITIONAL_ANSWERS = Path(__file__).with_name("held_out_answers.json")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.build_preset", description=__doc__)
    parser.add_argument("name", choices=presets.list_builtin_presets())
    parser.add_argument("--train_data", default="squad")
    parser.add_argument("--runs", type=Path, default=Path("runs"), help="receives the checkpoints")
    flags = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("keras_qa").setLevel(logging.INFO)

    recipe = training.get_recipe(flags.name).replace({"litert": False})
    examples = data.read(flags.train_data)
    result = training.train(recipe, examples, flags.runs / flags.name, progress=True)
    held_out = data.split_by_document(examples, recipe.validation_share or 0)[1]
    print(install_preset(result.model, flags.name, held_out))


def install_preset(
    qa: QuestionAnswerer, name: str, held_out: Sequence[data.Example]
) -> SquadMetrics:
    """Calibrates `qa` and stores it in the package. Returns its metrics on `held_out`."""
    # The run's own calibration, which counted one answer per question, must not act as a prior.
    qa.calibration = UNCALIBRATED
    metrics = qa.calibrate(add_additional_answers(held_out))
    directory = Path(presets.__file__).parent / name
    qa.save_to_preset(directory, quantize=True)
    export.add_litert_model(directory, QuestionAnswerer.from_preset(directory))
    return metrics


def add_additional_answers(examples: Sequence[data.Example]) -> list[data.Example]:
    spans = read_json(_ADDITIONAL_ANSWERS)

    def get_answers(e: data.Example) -> tuple[data.GoldAnswer, ...]:
        additional = (data.GoldAnswer(e.context[i:j], i) for i, j in spans.get(e.id, []))
        return *e.answers, *additional

    return [dataclasses.replace(example, answers=get_answers(example)) for example in examples]


if __name__ == "__main__":
    main()
