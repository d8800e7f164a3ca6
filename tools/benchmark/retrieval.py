"""Measures `DocumentIndex`, and prints Markdown tables."""

import argparse
import itertools
import json
import lzma
import tempfile
import time
import urllib.parse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from keras_qa import data, presets
from keras_qa.data import Example, GoldAnswer
from keras_qa.data.splits import group_examples
from keras_qa.evaluation.squad_metrics import compute_example_metrics
from keras_qa.retrieval import DocumentAnswer, DocumentIndex
from keras_qa.retrieval.fitted import NO_ANSWER_THRESHOLD
from keras_qa.runtime import Predictor
from tools.benchmark import timing
from tools.benchmark.timing import format_duration, format_header, format_row

_MANUAL_QUESTIONS = Path(__file__).with_name("retrieval_questions.jsonl")
_FILES_PER_DIRECTORY = 1000
_BASELINE_BM25_WEIGHTS = (0.0, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0)


def index_articles(examples: Sequence[Example], directory: Path) -> DocumentIndex:
    """Writes one text file for each article, named after its title, and indexes the files."""
    (directory / "articles").mkdir(parents=True)
    for article in group_examples(examples, "title"):
        name = urllib.parse.unquote(article[0].title).replace("/", "_")
        paragraphs = dict.fromkeys(example.context for example in article)
        (directory / "articles" / f"{name}.txt").write_text("\n\n".join(paragraphs), "utf-8")
    index = DocumentIndex(directory / "index")
    index.update(directory / "articles")
    return index


def measure_squad(options: argparse.Namespace, directory: Path) -> Iterator[str]:
    """Accuracy on every `step`-th dev question, with and without the dev articles indexed."""
    from tools.score_preset import compute_calibration_error

    train, dev = data.read(options.train_data, "train"), data.read(options.data, "dev")
    reader, sample = Predictor.from_preset(options.preset), dev[:: options.step]
    index = index_articles([*train, *dev], directory / "all")
    start = time.perf_counter()
    answers = [index.answer(e.question, reader, allow_no_answer=False) for e in sample]
    seconds = (time.perf_counter() - start) / len(sample)
    yield from _format_accuracy(sample, answers)
    yield format_row("Mean time of a question", format_duration(seconds))
    scores = np.array([answer["score"] for answer in answers])
    is_correct = compute_example_metrics(sample, [answer["answer"] for answer in answers])[:, 0]
    yield format_row("Calibration error", f"{compute_calibration_error(scores, is_correct):.3f}")
    index = index_articles(train, directory / "train")
    is_empty = [not index.answer(e.question, reader)["answer"] for e in sample[::4]]
    name = f"No answer, article not indexed ({len(is_empty)} questions)"
    yield format_row(name, f"{np.mean(is_empty):.1%}")


def measure_baseline(options: argparse.Namespace, directory: Path) -> Iterator[str]:
    """Time and F1 next to DistilBERT, which reads the same passages."""
    from tools.benchmark.baselines.distilbert import CrossEncoder

    train, dev = data.read(options.train_data, "train"), data.read(options.data, "dev")
    reader, baseline = Predictor.from_preset(options.preset), CrossEncoder(timing.THREADS)
    index, sample = index_articles([*train, *dev], directory), dev[:: options.step]

    def answer_with_baseline(question: str) -> list[str]:
        """Returns the best answer for each of `_BASELINE_BM25_WEIGHTS`."""
        hits = index.search(question).hits
        spans = baseline.find_best_spans([Example(question, hit.passage.text) for hit in hits])
        rows = [(z, h.bm25, h.passage.text[a:b]) for h, (z, a, b) in zip(hits, spans, strict=True)]
        return [
            max(((logit + weight * bm25, text) for logit, bm25, text in rows), default=(0, ""))[1]
            for weight in _BASELINE_BM25_WEIGHTS
        ]

    candidates = {
        options.preset: lambda q: [index.answer(q, reader, allow_no_answer=False)["answer"]],
        "BM25 and DistilBERT": answer_with_baseline,
    }
    questions = [example.question for example in sample]
    rounds = [questions[start : start + 50] for start in range(0, len(questions), 50)]
    yield from format_header(f"{len(sample)} questions", "Median time", "F1")
    for name, result in timing.time_interleaved(candidates, questions[:5], rounds).items():
        # The baseline is credited with the weight that is best on these very questions.
        columns = zip(*result.results, strict=True)
        f1 = max(compute_example_metrics(sample, texts)[:, 1].mean() for texts in columns)
        yield format_row(name, format_duration(np.median(result.seconds)), f"{100 * f1:.1f}")


def measure_manuals(options: argparse.Namespace, directory: Path) -> Iterator[str]:
    """Accuracy on the model-labelled questions about Debian's manuals; see docs/results.md."""
    reader, index = Predictor.from_preset(options.preset), DocumentIndex(directory / "index")
    index.update(options.paths, show_progress=True)
    rows = map(json.loads, _MANUAL_QUESTIONS.read_text("utf-8").splitlines())
    examples = [
        Example(row["question"], "", tuple(GoldAnswer(text, None) for text in row["answers"]))
        for row in rows
        if row["set"] == options.set
    ]
    answers = [index.answer(e.question, reader, allow_no_answer=False) for e in examples]
    yield from _format_accuracy(examples, answers)


def measure_scale(options: argparse.Namespace, directory: Path) -> Iterator[str]:
    """Time and memory for a file of passages, repeated `copies` times through hard links."""
    with lzma.open(options.passages, "rt", encoding="utf-8") as rows:
        texts = (json.loads(row)["text"] for row in rows)
        for number in itertools.count():
            if not (text := "\n\n".join(itertools.islice(texts, options.passages_per_file))):
                break
            name = f"{number // _FILES_PER_DIRECTORY}/{number}.txt"
            paths = [directory / "files" / str(copy) / name for copy in range(options.copies)]
            for path in paths:
                path.parent.mkdir(parents=True, exist_ok=True)
            paths[0].write_text(text, "utf-8")
            for path in paths[1:]:
                path.hardlink_to(paths[0])
    index = DocumentIndex(directory / "index")
    yield from format_header("Measurement", "Value")
    for name in ("First update", "Update with no change"):
        start, cpu_start = time.perf_counter(), time.process_time()
        summary = index.update(directory / "files")
        seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
        name += f", {summary.indexed + summary.unchanged:,} files"
        yield format_row(name, f"{format_duration(seconds)} ({cpu_seconds:.1f} CPU s)")
    size = sum(path.stat().st_size for path in (directory / "index").iterdir())
    yield format_row("Index size", f"{size / 1e6:,.0f} MB")
    yield format_row("Peak memory", timing.format_peak_memory())
    durations = []
    for example in data.read(options.data, "dev")[::20]:
        start = time.process_time()
        index.search(example.question)
        durations.append(time.process_time() - start)
    quantiles = map(format_duration, np.quantile(durations, [0.5, 0.99]))
    yield format_row("Retrieval CPU time, median / 99th percentile", " / ".join(quantiles))


def _format_accuracy(
    examples: Sequence[Example], answers: Sequence[DocumentAnswer]
) -> Iterator[str]:
    metrics = 100 * compute_example_metrics(examples, [answer["answer"] for answer in answers])
    is_answered = np.array([answer["score"] >= NO_ANSWER_THRESHOLD for answer in answers])
    yield from format_header(f"{len(examples):,} questions", "Value")
    for name, rows in (("forced", metrics), ("default", metrics * is_answered[:, None])):
        yield format_row(f"EM / F1, {name}", "{:.1f} / {:.1f}".format(*rows.mean(axis=0)))
    yield format_row("No answer", f"{1 - is_answered.mean():.1%}")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.benchmark.retrieval", description=__doc__)
    parser.add_argument("--preset", default=presets.DEFAULT)
    parser.add_argument("--data", default="squad", help="SQuAD 1.1's dev file")
    parser.add_argument("--train_data", default="squad", help="SQuAD 1.1's training file")
    commands = parser.add_subparsers(required=True)

    def add_command(measure: Callable[..., Iterator[str]]) -> argparse.ArgumentParser:
        name = measure.__name__.removeprefix("measure_")
        command = commands.add_parser(name, help=measure.__doc__)
        command.set_defaults(measure=measure)
        return command

    add_command(measure_squad).add_argument("--step", type=int, default=10)
    add_command(measure_baseline).add_argument("--step", type=int, default=40)
    manuals = add_command(measure_manuals)
    manuals.add_argument("paths", nargs="+")
    manuals.add_argument("--set", choices=["first", "second"], default="first")
    scale = add_command(measure_scale)
    scale.add_argument("passages", help="an xz-compressed JSON Lines file with the field `text`")
    scale.add_argument("--copies", type=int, default=1)
    scale.add_argument("--passages_per_file", type=int, default=10)

    options = parser.parse_args()
    print(timing.describe_hardware(), end="\n\n")
    with tempfile.TemporaryDirectory() as directory:
        for line in options.measure(options, Path(directory)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
