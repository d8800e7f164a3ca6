"""Times candidates in turn, so that drift in the machine's speed affects them equally."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import cpuinfo
import numpy as np

THREADS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# Thread pools spin for a while after their work, and would take a core from the next candidate.
_SETTLE_SECONDS = 0.3


class Timing(NamedTuple):
    """The seconds of the warm-up, and the seconds and the result for each item after it."""

    warm_up: float
    seconds: np.ndarray
    results: list[Any]


def time_interleaved(
    candidates: Mapping[str, Callable[[Any], object]],
    warm_up: Sequence[Any],
    rounds: Sequence[Sequence[Any]],
) -> dict[str, Timing]:
    """Calls each candidate on the items of `warm_up`, then on those of each round in turn."""
    seconds: dict[str, list[float]] = {name: [] for name in candidates}
    results: dict[str, list[Any]] = {name: [] for name in candidates}
    for items in filter(None, (warm_up, *rounds)):
        for name, candidate in candidates.items():
            time.sleep(_SETTLE_SECONDS)
            for item in items:
                start = time.perf_counter()
                results[name].append(candidate(item))
                seconds[name].append(time.perf_counter() - start)
    first = len(warm_up)
    return {
        name: Timing(sum(times[:first]), np.array(times[first:]), results[name][first:])
        for name, times in seconds.items()
    }


def make_process_runner(*arguments: str) -> Callable[[object], object]:
    """A candidate that runs a Python process from start to exit."""
    return lambda _: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def compute_medians(timings: Mapping[str, Timing]) -> dict[str, float]:
    return {name: float(np.median(timing.seconds)) for name, timing in timings.items()}


def describe_hardware() -> str:
    info = cpuinfo.get_cpu_info()
    features = [name for name in ("avx2", "avx512f", "avx512_bf16") if name in info["flags"]]
    family = f"family {info.get('family')}, model {info.get('model')}"
    return f"{info['brand_raw']} ({family}; {', '.join(features)}), {THREADS} threads"


def format_peak_memory() -> str:
    """Returns the peak resident size of this process."""
    kibibytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{kibibytes * 1024 / 1e6:,.0f} MB"


def format_duration(seconds: float) -> str:
    return f"{seconds:,.1f} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"


def format_row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def format_header(*cells: str) -> list[str]:
    """The first two lines of a Markdown table."""
    return [format_row(*cells), format_row(*["---"] * len(cells))]
