"""Prints the accuracy table of a model card, for a preset or for the DistilBERT baseline."""

import argparse
import dataclasses
import random
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from keras_qa import data, presets
from keras_qa.batching.noise import add_noise
from keras_qa.cli.shared import load_reader
from keras_qa.data import Example, get_questions_and_contexts
from keras_qa.evaluation.squad_metrics import average_metrics, compute_example_metrics
from tools.benchmark.timing import THREADS, format_row
from tools.samples import group_by_article

_EVERYDAY_SET = Path(__file__).parent / "everyday" / "test_set.json"
# Every n-th question is asked, since DistilBERT takes seconds for one question on a paper.
_OTHER_SETS = {"addsent": 7, "addonesent": 4, "covid-qa-200423": 23}
_ARTICLE_STEP = 20
_ROBUSTNESS_STEP = 8
_NOISE_TYPES = ("lowercase_question", "lowercase_context", "typo", "hard_wrap", "keywords")
_PREAMBLE = (
    "Our reading group met again last night and we ended up arguing for almost an hour about a "
    "small detail. Nobody had brought the book, the library was closed, and my own notes from "
    "last year turned out to be useless. I promised the others that I would settle the matter "
    "before we meet again at the end of next week. "
)


def compute_calibration_error(scores: np.ndarray, is_correct: np.ndarray, bins: int = 10) -> float:
    """Returns the expected calibration error over bins of equal width."""
    indices = np.minimum(scores * bins, bins - 1).astype(int)
    return float(np.abs(np.bincount(indices, scores - is_correct)).sum() / len(scores))


def score_squad(reader: Any, directory: Path) -> Iterator[str]:
    dev = data.read(directory / "squad-dev-v1.1.json.gz")
    ranked = reader.answer(*get_questions_and_contexts(dev), 2, allow_no_answer=True)
    best = [first if first["answer"] else second for first, second in ranked]
    rows = compute_example_metrics(dev, [answer["answer"] for answer in best])
    error = compute_calibration_error(np.array([answer["score"] for answer in best]), rows[:, 0])
    yield _format_metrics("SQuAD 1.1 dev", rows)
    yield format_row("Calibration error", f"{error:.3f}")
    yield _format_no_answer_rate("SQuAD 1.1 dev", [first["answer"] for first, _ in ranked])
    version_2 = data.read(directory / "squad-dev-v2.0.json.gz")
    yield _score("SQuAD 2.0 dev", version_2, _predict(reader, version_2, allow_no_answer=True))


def score_everyday(reader: Any, directory: Path) -> Iterator[str]:
    examples = data.read(_EVERYDAY_SET)
    answerable = [example for example in examples if example.answers]
    yield _score("Everyday text", answerable, _predict(reader, answerable))
    if hasattr(reader, "no_answer_threshold"):
        unanswerable = [example for example in examples if not example.answers]
        for name, group in (("answerable", answerable), ("unanswerable", unanswerable)):
            yield _format_no_answer_rate(f"everyday, {name}", _predict(reader, group, True))


def score_robustness(reader: Any, directory: Path) -> Iterator[str]:
    dev = data.read(directory / "squad-dev-v1.1.json.gz")[::_ROBUSTNESS_STEP]
    variants = {"unchanged": dev} | {name: add_noise(dev, {name: 1}) for name in _NOISE_TYPES}
    variants["preamble"] = [dataclasses.replace(e, question=_PREAMBLE + e.question) for e in dev]
    for name, examples in variants.items():
        yield _score(f"Dev sample, {name}", examples, _predict(reader, examples))
    hyphenated = [Example(example.question, _hyphenate(example.context)) for example in dev]
    answers = [answer.replace("-\n", "") for answer in _predict(reader, hyphenated)]
    yield _score("Dev sample, hyphenation", dev, answers)


def score_other_sets(reader: Any, directory: Path) -> Iterator[str]:
    for name, step in _OTHER_SETS.items():
        examples = data.read(directory / "other" / f"{name}.json.gz")[::step]
        yield _score(name, examples, _predict(reader, examples))


def score_articles(reader: Any, directory: Path) -> Iterator[str]:
    dev, rng = data.read(directory / "squad-dev-v1.1.json.gz"), random.Random(0)
    whole = [example for article in group_by_article(dev) for example in article]
    for name, examples in (("paragraph", dev), ("whole article", whole)):
        sample = examples[::_ARTICLE_STEP]
        yield _score(f"Dev sample, on its {name}", sample, _predict(reader, sample))
    pairs = ((example, rng.choice(dev)) for example in dev[::_ARTICLE_STEP])
    mismatched = [Example(a.question, b.context) for a, b in pairs if a.title != b.title]
    yield _format_no_answer_rate("another article", _predict(reader, mismatched, True))


_SECTIONS: dict[str, Callable[[Any, Path], Iterator[str]]] = {
    "squad": score_squad,
    "everyday": score_everyday,
    "robustness": score_robustness,
    "articles": score_articles,
    "other": score_other_sets,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.score_preset", description=__doc__)
    parser.add_argument("directory", type=Path, help="the public data sets; see BUILD.md")
    parser.add_argument(
        "--preset", default=presets.DEFAULT, help="or distilbert, for `everyday` and `other`"
    )
    parser.add_argument("--engine", choices=("litert", "tensorflow"))
    parser.add_argument("--sections", nargs="+", choices=_SECTIONS, default=list(_SECTIONS))
    flags = parser.parse_args()
    reader: Any
    if flags.preset == "distilbert":
        from tools.benchmark.baselines.distilbert import CrossEncoder

        reader = CrossEncoder(THREADS)
    else:
        reader = load_reader(flags.preset, flags.engine)
    for section in flags.sections:
        for line in _SECTIONS[section](reader, flags.directory):
            print(line, flush=True)


def _predict(reader: Any, examples: Sequence[Example], allow_no_answer: bool = False) -> list[str]:
    if hasattr(reader, "answer_examples"):
        return reader.answer_examples(examples)
    answers = reader.answer(*get_questions_and_contexts(examples), allow_no_answer=allow_no_answer)
    return [answer["answer"] for answer in answers]


def _hyphenate(context: str) -> str:
    """Splits a long lower-case word across two lines, about every 60 characters."""
    return re.sub(r"(.{50,}?\b[a-z]{4})(?=[a-z]{3})", "\\1-\n", context)


def _score(name: str, examples: Sequence[Example], answers: Sequence[str]) -> str:
    return _format_metrics(name, compute_example_metrics(examples, answers))


def _format_metrics(name: str, rows: np.ndarray) -> str:
    return format_row(
        name, "{exact_match:.1f} / {f1:.1f} on {total}".format(**average_metrics(rows))
    )


def _format_no_answer_rate(name: str, answers: Sequence[str]) -> str:
    return format_row(f"No answer, {name}", f"{answers.count('') / len(answers):.1%}")


if __name__ == "__main__":
    main()
