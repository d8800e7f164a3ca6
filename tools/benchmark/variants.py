"""A recipe against itself with settings changed, on a batch of the median length."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

from keras_qa import training
from keras_qa.data import Example
from keras_qa.models import QuestionAnswerer
from tools.benchmark.timing import (
    compute_medians,
    format_duration,
    format_header,
    format_row,
    time_interleaved,
)
from tools.benchmark.workload import build_untrained_model, parse_settings, sample_packs


def run(examples: Sequence[Example], recipe: str, settings: Sequence[str]) -> Iterator[str]:
    """Yields a Markdown table: each step's time, and how many times the recipe's own that is."""
    base = training.get_recipe(recipe).replace({"precision": "float32"})
    recipes = {recipe: base}
    for variant in settings:
        recipes[variant] = base.replace(parse_settings(variant))
    models = {name: build_untrained_model(changed, examples) for name, changed in recipes.items()}
    packs = sample_packs(models[recipe], examples, 1)
    yield from format_header("A batch", *(f"`{name}`" for name in models))
    for work, step in (("Training", _train), ("Inference", _predict)):
        candidates = {name: functools.partial(step, qa) for name, qa in models.items()}
        seconds = compute_medians(time_interleaved(candidates, packs, [packs] * 3))
        yield format_row(
            work, *(f"{format_duration(s)} ({s / seconds[recipe]:.2f})" for s in seconds.values())
        )


def _train(qa: QuestionAnswerer, pack: Any) -> None:
    qa.train_on_batch(*pack)


def _predict(qa: QuestionAnswerer, pack: Any) -> None:
    qa.predict_on_batch(pack[0])
