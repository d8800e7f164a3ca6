"""From strings to answers, on both engines and beside DistilBERT and RoBERTa.

No result is cached between calls. A cross-encoder's time is proportional to the number of
questions, so the baselines answer a fixed sample, and their time is scaled to the full work.
"""

import functools
import json
import random
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from keras_qa import presets
from keras_qa.data import Example, get_questions_and_contexts
from keras_qa.data.parsers.json_parser import to_squad_dict
from keras_qa.evaluation import squad_metrics
from keras_qa.models import QuestionAnswerer
from keras_qa.runtime import Predictor
from tools.benchmark.baselines.distilbert import DISTILBERT, ROBERTA, CrossEncoder
from tools.benchmark.plot import plot_tradeoff
from tools.benchmark.timing import (
    THREADS,
    compute_medians,
    format_duration,
    format_header,
    format_row,
    make_process_runner,
    time_interleaved,
)
from tools.samples import group_by_article, group_by_paragraph

_BASELINES = {"DistilBERT": DISTILBERT, "RoBERTa": ROBERTA}
_REFERENCE = "DistilBERT"
_WARM_UP_COUNT, _ROUND_SIZE = 5, 25
_LONG_WORD_COUNT, _LONG_QUESTION_COUNT = 10_000, 20

Candidate = Callable[[Sequence[Example]], list[str]]


def run(
    examples: Sequence[Example],
    plot: Path | None = None,
    names: Sequence[str] | None = None,
    single_count: int = 100,
    sample_paragraphs: int = 100,
    sample_only: bool = False,
) -> Iterator[str]:
    """Yields a Markdown table of times, each with its speed-up over DistilBERT.

    Args:
        examples: SQuAD 1.1 dev.
        plot: A file in which to draw F1 on the sample against latency.
        names: The presets to run on LiteRT; by default all. The first also runs on TensorFlow.
        single_count: The number of single questions whose median is reported.
        sample_paragraphs: The number of paragraphs whose questions form the sample.
        sample_only: Whether to skip the runs over all of `examples`.
    """
    names = names or list(dict.fromkeys([presets.DEFAULT, *presets.list_builtin_presets()]))
    tensorflow_name = f"{names[0]}, TensorFlow"
    readers: dict[str, Any] = {name: Predictor.from_preset(name, THREADS) for name in names}
    readers[tensorflow_name] = QuestionAnswerer.from_preset(names[0], compile=False)
    baselines: dict[str, Candidate] = {
        name: CrossEncoder(THREADS, checkpoint).answer_examples
        for name, checkpoint in _BASELINES.items()
    }
    ours: dict[str, Candidate] = {n: functools.partial(_answer, r) for n, r in readers.items()}
    candidates = baselines | ours
    yield from format_header("Work", *candidates)

    def format_times(work: str, seconds: Mapping[str, float]) -> str:
        reference = seconds[_REFERENCE]
        cells = {n: f"{format_duration(s)} ({reference / s:.1f}x)" for n, s in seconds.items()}
        cells[_REFERENCE] = format_duration(reference)
        return format_row(work, *(cells.get(name, "") for name in candidates))

    def format_f1(work: str, values: Mapping[str, float]) -> str:
        return format_row(work, *(f"{values[n]:.2f}" if n in values else "" for n in candidates))

    groups = group_by_paragraph(examples)
    random.Random(0).shuffle(groups)
    singles = [group[:1] for group in groups[: _WARM_UP_COUNT + single_count]]
    warm_up = [*singles[:_WARM_UP_COUNT], [e for single in singles[:4] for e in single]]
    rounds = [
        singles[i : i + _ROUND_SIZE] for i in range(_WARM_UP_COUNT, len(singles), _ROUND_SIZE)
    ]
    latencies = compute_medians(time_interleaved(candidates, warm_up, rounds))
    yield format_times(f"One question on a new paragraph, median of {single_count}", latencies)

    articles = group_by_article(examples)
    article = next(a for a in articles if len(a[0].context.split()) >= _LONG_WORD_COUNT)
    questions = _truncate_context(article, _LONG_WORD_COUNT)[:_LONG_QUESTION_COUNT]
    seconds = _scale_times(_time_once(baselines, questions[:1])[0], len(questions))
    seconds |= _time_once(ours, questions)[0]
    yield format_times(
        f"{len(questions)} questions on {_LONG_WORD_COUNT:,} words (baselines: scaled from 1)",
        seconds,
    )

    questions = _truncate_context(article, 3000)[:5]
    on_encoded = {
        name: functools.partial(_answer, reader, context=reader.encode(questions[0].context))
        for name, reader in readers.items()
    }
    timings = time_interleaved(on_encoded, [questions[:1]], [[[e] for e in questions]])
    seconds = _time_once(baselines, questions[:1])[0] | compute_medians(timings)
    yield format_times("One question on 3,000 encoded words", seconds)

    sample = [example for group in groups[-sample_paragraphs:] for example in group]
    sample_seconds, sample_f1 = _time_once(candidates, sample)
    yield format_times(f"A sample of {len(sample):,} questions", sample_seconds)
    yield format_f1("F1 on the sample", sample_f1)
    if plot:
        points = {n: (latencies[n], sample_f1[n]) for n in candidates if n != tensorflow_name}
        plot_tradeoff(points, f"F1 on {len(sample):,} SQuAD 1.1 dev questions", plot)
    if sample_only:
        return

    scaled = _scale_times({n: sample_seconds[n] for n in baselines}, len(examples) / len(sample))
    seconds, f1 = _time_once(ours, examples)
    work = f"All {len(examples):,} questions (baselines: scaled from the sample)"
    yield format_times(work, scaled | seconds)
    yield format_f1("F1 on all questions", f1)
    seconds = _time_predict_command(names, examples)
    yield format_times("The same with `keras-qa predict`, from start to exit", scaled | seconds)


def _answer(reader: Any, batch: Sequence[Example], context: str | None = None) -> list[str]:
    questions, contexts = get_questions_and_contexts(batch)
    return [answer["answer"] for answer in reader.answer(questions, context or contexts)]


def _time_once(
    candidates: Mapping[str, Candidate], batch: Sequence[Example]
) -> tuple[dict[str, float], dict[str, float]]:
    """Returns each candidate's seconds for one call on `batch`, and its F1 if there are labels."""
    timings = time_interleaved(candidates, [], [[batch]])
    f1 = {
        name: squad_metrics.compute_metrics(batch, timing.results[0])["f1"]
        for name, timing in timings.items()
        if batch[0].answers
    }
    return compute_medians(timings), f1


def _scale_times(seconds: Mapping[str, float], factor: float) -> dict[str, float]:
    return {name: value * factor for name, value in seconds.items()}


def _time_predict_command(names: Sequence[str], examples: Sequence[Example]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "in.json").write_text(json.dumps(to_squad_dict(examples)))
        flags = "predict", "--data", f"{directory}/in.json", "--output", f"{directory}/out.json"
        runners = {n: make_process_runner("-m", "keras_qa", *flags, "--preset", n) for n in names}
        return compute_medians(time_interleaved(runners, [], [[None]]))


def _truncate_context(article: Sequence[Example], word_count: int) -> list[Example]:
    context = " ".join(article[0].context.split()[:word_count])
    return [Example(example.question, context) for example in article]
