"""Fine-tunes a preset on small data sets, and prints held-out metrics before and after.

Each seed draws another split by document. The exit status is 1 if any run loses more than 1 F1 or
gains more than 3 points of false no-answers.
"""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from keras_qa import data, training
from keras_qa.evaluation.calibration import Calibration
from keras_qa.evaluation.squad_metrics import compute_example_metrics
from keras_qa.models import QuestionAnswerer
from tools import fine_tuning_data
from tools.benchmark.timing import format_header, format_row
from tools.benchmark.workload import parse_settings
from tools.fine_tuning_data import FineTuningData

_ROW_COUNTS = {"tickets": 50, "subjqa": 100, "covid": 300}
_MAX_TEST_COUNT = 250
_MAX_F1_LOSS, _MAX_FALSE_NO_ANSWER_GAIN = 1.0, 3.0


class Metrics(NamedTuple):
    """In percent. The Brier score compares the best span's `score` with its exact match."""

    f1: float
    false_no_answers: float
    true_no_answers: float
    brier_score: float


def load_data_set(name: str, directory: Path) -> FineTuningData:
    if name == "tickets":
        return fine_tuning_data.generate_tickets()
    if name == "subjqa":
        examples = fine_tuning_data.read_subjqa(directory / "other/subjqa-electronics-test.csv.gz")
    else:
        examples = fine_tuning_data.read_covid_paragraphs(
            directory / "other/covid-qa-200423.json.gz"
        )
    return FineTuningData(examples, fine_tuning_data.read_squad_unanswerable(directory))


def compute_metrics(
    qa: QuestionAnswerer, test: Sequence[data.Example], unanswerable: Sequence[data.Example]
) -> Metrics:
    """F1 allows no-answers only if `test` has unanswerable questions."""
    texts = data.get_questions_and_contexts([*test, *unanswerable])
    ranked = qa.answer(*texts, top_k=2, allow_no_answer=True)
    is_no_answer, is_detected = np.split(
        np.array([not r[0]["answer"] for r in ranked]), [len(test)]
    )
    spans = [answers[int(skip)] for answers, skip in zip(ranked, is_no_answer, strict=False)]
    exact_match, f1 = compute_example_metrics(test, [span["answer"] for span in spans]).T
    is_impossible = np.array([example.is_impossible for example in test])
    f1 = np.where(is_no_answer & is_impossible.any(), is_impossible, f1)
    errors = np.array([span["score"] for span in spans]) - exact_match
    columns = f1, is_no_answer[~is_impossible], is_detected, np.square(errors)
    return Metrics(*(100 * float(column.mean()) for column in columns))


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.score_fine_tuning", description=__doc__)
    parser.add_argument("data_directory", type=Path, help="the directory of KERAS_QA_DATA")
    parser.add_argument("--preset", default="qanet_tiny_en")
    parser.add_argument("--data_sets", nargs="+", choices=_ROW_COUNTS, default=[*_ROW_COUNTS])
    parser.add_argument("--seeds", nargs="+", type=int, default=range(5))
    parser.add_argument("--settings", nargs="+", default=[""], metavar="KEY=VALUE,...")
    flags = parser.parse_args()

    # Two models serve all runs, so that the inference graphs are seldom traced.
    initial, tuned = (QuestionAnswerer.from_preset(flags.preset) for _ in range(2))
    titles = "Run", "Best step", "F1", "False no-answers", "True no-answers", "Brier score"
    print(*format_header(*titles), sep="\n")
    has_regression = False
    data_sets = {name: load_data_set(name, flags.data_directory) for name in flags.data_sets}
    for seed in flags.seeds:
        for name, (examples, unanswerable) in data_sets.items():
            test, rows = data.split_by_document(examples, _ROW_COUNTS[name] / len(examples), seed)
            test = test[:: -(-len(test) // _MAX_TEST_COUNT)]
            before = compute_metrics(initial, test, unanswerable)
            for settings in flags.settings:
                overrides = {"seed": seed, "litert": False, **parse_settings(settings)}
                with tempfile.TemporaryDirectory() as directory:
                    recipe = training.FINE_TUNING.replace(overrides)
                    result = training.train(recipe, rows, directory, preset=flags.preset)
                qa = result.model
                tuned.backbone.set_weights(qa.backbone.get_weights())
                tuned.set_calibration(Calibration(*qa.calibration, qa.no_answer_threshold))
                tuned.preprocessor.max_answer_length = qa.max_answer_length
                after = compute_metrics(tuned, test, unanswerable)
                label = f"{name}, {len(rows)} + {len(test)} rows, seed {seed} {settings}".strip()
                changes = (f"{a:.1f} → {b:.1f}" for a, b in zip(before, after, strict=True))
                print(format_row(label, str(result.best_step), *changes), flush=True)
                has_regression |= (
                    before.f1 - after.f1 > _MAX_F1_LOSS
                    or after.false_no_answers - before.false_no_answers > _MAX_FALSE_NO_ANSWER_GAIN
                )
    sys.exit(has_regression)


if __name__ == "__main__":
    main()
