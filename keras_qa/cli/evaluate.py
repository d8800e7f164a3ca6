"""Score a model, or a file of predictions, with SQuAD's exact match and F1."""

import argparse
import json
import logging
from typing import Any

from keras_qa import data
from keras_qa.cli import shared
from keras_qa.evaluation import error_analysis, predictions, squad_metrics
from keras_qa.utils.files import check_output

logger = logging.getLogger(__name__)


def add_flags(parser: argparse.ArgumentParser) -> None:
    shared.add_data_flags(parser)
    source = parser.add_mutually_exclusive_group()
    shared.add_preset_flag(source)
    source.add_argument("--predictions", help="a JSON object from question id to answer")
    shared.add_engine_flag(parser)
    shared.add_no_answer_flag(parser)
    parser.add_argument(
        "--breakdown", action="store_true", help="also score by question word and by lengths"
    )
    parser.add_argument("--misses", metavar="FILE", help="write the worst misses: .csv or .jsonl")
    shared.add_overwrite_flag(parser)
    parser.add_argument("--json", action="store_true", help="print the scores as JSON")


def run(flags: argparse.Namespace) -> None:
    examples = data.read(flags.data, "dev", flags.columns)
    squad_metrics.require_labels(examples)
    if flags.misses is not None:
        check_output(
            flags.misses,
            (".csv", ".jsonl"),
            flags.data,
            flags.overwrite,
            predictions.is_misses_file,
        )
    answers: list[Any]
    if flags.predictions is not None:
        predictions.validate_unique_ids(examples, "Score the model itself, with --preset.")
        by_id = predictions.read_predictions(flags.predictions)
        if missing := sum(example.id not in by_id for example in examples):
            logger.warning("%d questions have no prediction, and score 0.", missing)
        answers = [{"answer": by_id.get(example.id)} for example in examples]
    else:
        answers = predictions.answer_examples(
            shared.load_reader(flags.preset, flags.engine), examples, flags.allow_no_answer
        )
    rows = squad_metrics.compute_example_metrics(examples, [answer["answer"] for answer in answers])
    if flags.misses is not None:
        predictions.write_rows(
            flags.misses, error_analysis.find_worst_predictions(examples, answers, rows)
        )

    scores = squad_metrics.average_metrics(rows)
    tables = error_analysis.compute_breakdown(examples, rows) if flags.breakdown else {}
    if flags.json:
        print(json.dumps({**scores, **tables}))
        return
    print("exact match {exact_match:.3f}, F1 {f1:.3f}, on {total} questions".format(**scores))
    for title, groups in tables.items():
        print(f"\n{title.replace('_', ' '):<16}{'questions':>10}{'EM':>7}{'F1':>7}")
        for name, group in groups.items():
            print(f"{name:<16}" + "{total:>10}{exact_match:>7.1f}{f1:>7.1f}".format(**group))
