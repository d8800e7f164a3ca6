"""A run's peak memory, and its input pipeline's share of a step."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from keras_qa import training
from keras_qa.batching import tf_dataset
from keras_qa.data import Example
from keras_qa.training.builders import build_training_batcher
from keras_qa.training.example_source import ExampleSource
from tools.benchmark.timing import (
    format_duration,
    format_header,
    format_peak_memory,
    format_row,
    time_interleaved,
)
from tools.benchmark.workload import build_untrained_model, parse_settings

_STEPS = 10


def run(examples: Sequence[Example], recipe: str, settings: str) -> Iterator[str]:
    """Yields a Markdown table. The model meets every shape of an epoch, in a real run's order."""
    changed = training.get_recipe(recipe).replace(parse_settings(settings))
    qa = build_untrained_model(changed, examples)
    tokenized_dataset = ExampleSource(changed, examples, None).build_train_dataset(
        qa.preprocessor, qa.supports_no_answer
    )
    dataset = tf_dataset.make_epoch_dataset(build_training_batcher(qa, changed, tokenized_dataset))
    first_of_length: dict[int, Any] = {}
    for x, y, weights in dataset:
        first_of_length.setdefault(y["word_ids"].shape[-1], (x, y, weights))

    # Drawn without a pause, so that prefetching hides none of the work.
    batches = iter(dataset)
    pipeline = time_interleaved({"": lambda _: next(batches)}, [None], [range(len(dataset) - 1)])[
        ""
    ]
    warm_up, sample = list(first_of_length.values()), list(itertools.islice(dataset, _STEPS))
    steps = time_interleaved({"": lambda batch: qa.train_on_batch(*batch)}, warm_up, [sample])[""]
    making, step = pipeline.seconds.mean(), steps.seconds.mean()
    yield from format_header("Recipe", "Precision", "A step", "Making its batch", "Peak memory")
    name, share = f"{recipe} {settings}".strip(), f"{format_duration(making)} ({making / step:.1%})"
    yield format_row(
        f"`{name}`", qa.dtype_policy.name, format_duration(step), share, format_peak_memory()
    )
