"""`keras-qa serve` under load, beside `Predictor` and DistilBERT behind the same server."""

import contextlib
import functools
import http.client
import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import psutil

from keras_qa.data import Example, get_questions_and_contexts
from keras_qa.runtime import Predictor
from keras_qa.server.settings import Settings
from tools.benchmark.timing import THREADS, format_duration, format_header, format_row

_CLIENT_COUNT = 16
_WARM_UP_SECONDS = 3
_INVALID_FRACTION = 0.05
_INVALID_BODIES = {400: b'{"instances": [5]}', 413: b" " * (Settings.max_body_bytes + 1)}


class Result(NamedTuple):
    """`is_correct` is whether the response is the expected answer or error."""

    seconds: float
    is_answer: bool
    is_correct: bool


# Makes one request, given a random generator.
Send = Callable[[random.Random], Result]


def run(examples: Sequence[Example], preset: str, seconds: float) -> Iterator[str]:
    """Yields a Markdown table. The first server runs for `seconds`, the others for a twelfth."""
    examples = random.Random(0).sample(list(examples), 300)
    predictor = Predictor.from_preset(preset)
    expected = [a["answer"] for a in predictor.answer(*get_questions_and_contexts(examples))]

    def call_predictor(rng: random.Random) -> Result:
        index, start = rng.randrange(len(examples)), time.perf_counter()
        answer = predictor.answer(examples[index].question, examples[index].context)["answer"]
        return Result(time.perf_counter() - start, True, answer == expected[index])

    yield from format_header(
        "", "Requests", "Incorrect", "Answers per second", "p50", "p99", "MB after each quarter"
    )
    # More threads than cores would only wait for each other.
    yield _measure(f"`Predictor`, {THREADS} threads", [call_predictor] * THREADS, seconds / 12)

    serve = ["keras_qa", "serve", "--port", "0", "--preset", preset]
    for name, arguments, answers, duration in (
        ("`serve`", serve, expected, seconds),
        (f"`serve --workers {THREADS}`", [*serve, f"--workers={THREADS}"], expected, seconds / 12),
        ("DistilBERT", ["tools.benchmark.baselines.distilbert_server"], None, seconds / 12),
    ):
        with _start_server(arguments) as (process, port):
            connections = [
                http.client.HTTPConnection("127.0.0.1", port) for _ in range(_CLIENT_COUNT)
            ]
            clients = [functools.partial(_post, c, examples, answers) for c in connections]
            yield _measure(name, clients, duration, process)


@contextlib.contextmanager
def _start_server(arguments: list[str]) -> Iterator[tuple[psutil.Process, int]]:
    with psutil.Popen([sys.executable, "-m", *arguments], stdout=subprocess.PIPE) as process:
        try:
            yield process, int(process.stdout.readline().rpartition(b":")[2])
        finally:
            process.terminate()


def _post(
    connection: http.client.HTTPConnection,
    examples: Sequence[Example],
    expected: list[str] | None,
    rng: random.Random,
) -> Result:
    index = rng.randrange(len(examples))
    row = {"question": examples[index].question, "context": examples[index].context}
    expected_status, body = 200, json.dumps({"instances": [row]}).encode()
    if rng.random() < _INVALID_FRACTION:
        expected_status, body = rng.choice(list(_INVALID_BODIES.items()))
    start = time.perf_counter()
    connection.request("POST", "/v1/models/qa:predict", body)
    response = connection.getresponse()
    outputs, is_correct = json.load(response), response.status == expected_status
    if expected and response.status == 200:
        is_correct &= outputs["predictions"][0]["answer"] == expected[index]
    return Result(time.perf_counter() - start, response.status == 200, is_correct)


def _measure(
    name: str, clients: Sequence[Send], seconds: float, server: psutil.Process | None = None
) -> str:
    _run_clients(clients, _WARM_UP_SECONDS, 4)
    results: list[Result] = []
    memory, start = [], time.perf_counter()
    for quarter in range(4):
        results += _run_clients(clients, seconds / 4, quarter)
        if server:
            processes = [server, *server.children()]
            memory.append(f"{sum(p.memory_info().rss for p in processes) / 1e6:.0f}")
    latencies = [result.seconds for result in results if result.is_answer]
    return format_row(
        name,
        f"{len(results):,}",
        sum(not result.is_correct for result in results),
        f"{len(latencies) / (time.perf_counter() - start):.1f}",
        *map(format_duration, np.percentile(latencies, [50, 99])),
        ", ".join(memory),
    )


def _run_clients(clients: Sequence[Send], seconds: float, seed: int) -> list[Result]:
    """Each client sends its next request when the previous one has been answered."""
    results: list[Result] = []
    deadline = time.monotonic() + seconds

    def run_client(index: int) -> None:
        rng = random.Random(f"{seed} {index}")
        while time.monotonic() < deadline:
            results.append(clients[index](rng))

    with ThreadPoolExecutor(len(clients)) as executor:
        list(executor.map(run_client, range(len(clients))))
    return results
