"""Start-up times, and the time and memory that answering takes as texts grow."""

import contextlib
import itertools
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from keras_qa.data import Example
from tools.benchmark.timing import (
    compute_medians,
    format_duration,
    format_header,
    format_row,
    make_process_runner,
    time_interleaved,
)
from tools.samples import group_by_paragraph

_MEMORY_SAMPLING_SECONDS = 0.005
# Prints the seconds for one question on the text in the file `sys.argv[1]`.
_LONG_TEXT_PROGRAM = """
import pathlib, sys, time
from keras_qa.runtime import Predictor
predictor, text = Predictor.from_preset(), pathlib.Path(sys.argv[1]).read_text("utf-8")
start = time.perf_counter()
predictor.answer(sys.argv[2], text)
print(time.perf_counter() - start)
"""


def run(examples: Sequence[Example], train_data: str, recipe: str) -> Iterator[str]:
    """Yields a Markdown table. Memory is the peak resident size of a separate process."""
    yield from format_header("Work", "Time", "Memory")
    yield from measure_start_up(examples[0])
    yield format_row(
        f"`keras-qa train --recipe {recipe}`, to the first step",
        _time_first_step(recipe, train_data),
        "",
    )
    yield from measure_long_texts(examples, (10_000, 100_000, 1_000_000))


def measure_start_up(example: Example) -> Iterator[str]:
    ask = "-m", "keras_qa", "ask", "--question", example.question, "--context", example.context
    commands = {
        "`import keras, tensorflow_text`": ("-c", "import keras, tensorflow_text"),
        "`keras-qa ask`": ask,
        "`keras-qa ask --engine tensorflow`": (*ask, "--engine", "tensorflow"),
    }
    memory = {name: _run_process(*arguments)[1] for name, arguments in commands.items()}
    runners = {name: make_process_runner(*arguments) for name, arguments in commands.items()}
    for name, seconds in compute_medians(time_interleaved(runners, [], [[None]] * 3)).items():
        yield format_row(f"{name}, from start to exit", format_duration(seconds), memory[name])


def measure_long_texts(examples: Sequence[Example], word_counts: Sequence[int]) -> Iterator[str]:
    words = [word for group in group_by_paragraph(examples) for word in group[0].context.split()]
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "text.txt")
        for count in word_counts:
            path.write_text(" ".join(itertools.islice(itertools.cycle(words), count)), "utf-8")
            seconds, memory = _run_process("-c", _LONG_TEXT_PROGRAM, path, examples[0].question)
            work = f"One question on {count:,} words, `Predictor`"
            yield format_row(work, format_duration(float(seconds)), memory)


def _run_process(*arguments: str | Path) -> tuple[bytes, str]:
    """Runs Python, and returns its standard output and its largest sampled resident size."""
    command = [sys.executable, *arguments]
    peak_bytes = 0
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak_bytes = max(peak_bytes, process.memory_info().rss)
            time.sleep(_MEMORY_SAMPLING_SECONDS)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        return process.stdout.read(), f"{peak_bytes / 1e6:,.0f} MB"


def _time_first_step(recipe: str, train_data: str) -> str:
    with tempfile.TemporaryDirectory() as directory, contextlib.ExitStack() as stack:
        flags = "--recipe", recipe, "--train_data", train_data, "--output", directory
        command = sys.executable, "-m", "keras_qa", "train", *flags
        start = time.perf_counter()
        process = subprocess.Popen(command, stderr=subprocess.PIPE)
        stack.callback(process.wait)
        stack.callback(process.kill)
        assert process.stderr is not None
        shown = b""
        while not re.search(rb"\| [1-9]\d*/\d+ .*step", shown):  # the progress bar has moved
            if not (byte := process.stderr.read(1)):
                raise RuntimeError(f"`train` ended early: {shown.decode()}")
            shown += byte
        return format_duration(time.perf_counter() - start)
