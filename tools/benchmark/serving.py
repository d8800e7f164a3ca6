"""An export's speed beside `answer()`, and its answers under load."""

import concurrent.futures
import itertools
import random
import time
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import psutil

from keras_qa.data import Example, get_questions_and_contexts
from keras_qa.models import QuestionAnswerer
from tools.benchmark.session import Serve, load_saved_model
from tools.benchmark.timing import format_duration, format_header, format_row, time_interleaved

_THREADS = 8
_BAD_ROWS: dict[str, tuple[Any, Any]] = {
    "question_empty": ("", "Some text."),
    "context_not_utf8": ("Who?", b"caf\xe9"),
    "context_too_long": ("Who?", b"x" * 16_000_001),
}


def run(examples: Sequence[Example], preset: str, seconds: float) -> Iterator[str]:
    """Yields a Markdown table."""
    qa = QuestionAnswerer.from_preset(preset)
    with load_saved_model(qa) as serve:
        singles = [[e] for e in random.Random(0).sample(list(examples), 205)]
        batches = [examples[i : i + 250] for i in range(0, 1000, 250)]
        yield from format_header(preset, "answer()", "Export", "Export / answer()")
        for workload, aggregate, warm_up, rounds in (
            (
                "One question, median",
                np.median,
                singles[:5],
                [singles[5 + i :: 8] for i in range(8)],
            ),
            ("1,000 questions in four calls", np.sum, [], [[batch] for batch in batches]),
        ):
            candidates = {
                "answer": lambda batch: qa.answer(*get_questions_and_contexts(batch)),
                "export": lambda batch: serve(*get_questions_and_contexts(batch)),
            }
            in_process, export = (
                aggregate(t.seconds) for t in time_interleaved(candidates, warm_up, rounds).values()
            )
            yield format_row(
                workload,
                format_duration(in_process),
                format_duration(export),
                f"{export / in_process:.2f}",
            )
        yield ""
        yield from _run_load_test(
            serve, examples[::10], qa.answer(*get_questions_and_contexts(examples[::10])), seconds
        )


def _run_load_test(
    serve: Serve, examples: Sequence[Example], expected: Sequence[Any], seconds: float
) -> Iterator[str]:
    deadline = time.monotonic() + seconds

    def run_client(seed: int) -> list[tuple[float, bool]]:
        """Sends one question per request. A tenth of the requests also contain a bad row."""
        rng, results = random.Random(seed), []
        while time.monotonic() < deadline:
            index = rng.randrange(len(examples))
            rows = {"ok": (examples[index].question, examples[index].context)}
            rows.update(rng.sample(list(_BAD_ROWS.items()), int(rng.random() < 0.1)))
            start = time.perf_counter()
            outputs = serve(*zip(*rows.values(), strict=True))
            answers = [expected[index]["answer"], ""][: len(rows)]
            is_correct = [a.decode() for a in outputs["answer"]] == answers
            is_correct &= [status.decode() for status in outputs["status"]] == list(rows)
            results.append((time.perf_counter() - start, is_correct))
        return results

    with concurrent.futures.ThreadPoolExecutor(_THREADS) as pool:
        clients = [pool.submit(run_client, seed) for seed in range(_THREADS)]
        memory = []
        for _ in range(4):
            time.sleep(seconds / 4)
            memory.append(f"{psutil.Process().memory_info().rss / 1e6:.0f}")
        latencies, correctness = zip(*itertools.chain(*(c.result() for c in clients)), strict=True)
    p50, p99 = (f"{1000 * value:.0f} ms" for value in np.percentile(latencies, [50, 99]))
    yield from format_header(
        "Requests",
        "Incorrect",
        "Requests per second",
        "p50",
        "p99",
        "Memory after each quarter, MB",
    )
    rate = f"{len(latencies) / seconds:.0f}"
    yield format_row(
        f"{len(latencies):,}", correctness.count(False), rate, p50, p99, ", ".join(memory)
    )
