"""Runs the long jobs that generate data: sharded, resumable and within a time budget."""

import contextlib
import dataclasses
import gzip
import hashlib
import json
import logging
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import filelock
import tqdm

from keras_qa.data import Example, array_format
from keras_qa.data.parsers.json_parser import to_squad_dict
from keras_qa.utils.files import atomic_write, check_output, read_head

logger = logging.getLogger(__name__)

T = TypeVar("T")
_SUFFIXES = (".json", ".json.gz", *array_format.SUFFIXES)


@dataclasses.dataclass(frozen=True)
class Job:
    """Where a job writes, and how much of the work it does.

    Attributes:
        output: The file to write: `.json` or `.safetensors`, optionally with `.gz`. Finished
            batches are appended to `OUTPUT.progress`, from which the same job resumes.
        seed: Seeds every random choice.
        shard: `(i, n)` takes every n-th input, starting with the i-th.
        minutes: The time budget, summed over all resumed runs. No batch starts after it is spent.
        progress: Whether to show a progress bar on standard error.
        overwrite: Whether to replace any existing `output`, and the progress of another job.
    """

    output: str | Path
    seed: int = 0
    shard: tuple[int, int] = (1, 1)
    minutes: float = float("inf")
    progress: bool = False
    overwrite: bool = False

    def __post_init__(self) -> None:
        index, count = self.shard
        if not 1 <= index <= count:
            raise ValueError(f"`shard` must be from 1/n to n/n. Received: {index}/{count}")
        if not self.minutes > 0:
            raise ValueError(f"`minutes` must be positive. Received: minutes={self.minutes}")

    @property
    def progress_path(self) -> Path:
        return Path(f"{self.output}.progress")

    def check_output(self, command: str, sources: Iterable[str | Path] = ()) -> None:
        """Raises unless `output` is none of `sources`, and is new or was written by `command`."""

        def is_own_output(path: Path) -> bool:
            marker = json.dumps(_get_marker(command))[:-1].encode()
            return read_head(path).startswith(marker) or self.progress_path.exists()

        for source in (*sources, None):
            check_output(self.output, _SUFFIXES, source, self.overwrite, is_own_output)

    def select_shard(self, inputs: Sequence[T]) -> Sequence[T]:
        index, count = self.shard
        return inputs[index - 1 :: count]

    @contextlib.contextmanager
    def run_batches(
        self,
        settings: dict[str, Any],
        batches: Sequence[T],
        process_batch: Callable[[T], list[Any]],
        load_models: Callable[[], object] = lambda: None,
    ) -> Iterator[list[list[Any]]]:
        """Yields the results of the first batches, or of all if the time budget allows.

        Args:
            settings: Everything that decides the results. A resumed job must have the same values.
            batches: The units of work, each of which should take a similar time.
            process_batch: Returns one batch's result as a list of JSON values.
            load_models: Called before the first batch of this run, outside the time budget.
        """
        with self._acquire_lock():
            log = _ProgressLog(self.progress_path, settings | {"seed": self.seed}, self.overwrite)
            first = len(log.results)
            if first:
                logger.info("Resuming after %d of %d batches.", first, len(batches))
            with tqdm.tqdm(
                initial=first, total=len(batches), unit="batch", disable=not self.progress
            ) as bar:
                for index in range(first, len(batches)):
                    if log.seconds >= 60 * self.minutes:
                        logger.info(
                            "Reached minutes=%g after %d of %d batches. A larger value continues.",
                            *(self.minutes, index, len(batches)),
                        )
                        break
                    if index == first:
                        load_models()
                        bar.unpause()
                    start_time = time.monotonic()
                    result = process_batch(batches[index])
                    seconds = time.monotonic() - start_time
                    log.append(result, seconds)
                    bar.update()
                    if index == first:
                        self._log_estimate(seconds * (len(batches) - index - 1), log.seconds)
            yield log.results

    def write_examples(self, examples: Sequence[Example], command: str, **metadata: Any) -> None:
        """Writes `output` atomically. A JSON file starts with `command` and `metadata`."""
        name = str(self.output).lower()
        if name.endswith(array_format.SUFFIXES):
            array_format.write_examples(self.output, examples)
            return
        content = json.dumps(_get_marker(command) | metadata | to_squad_dict(examples)).encode()
        with atomic_write(self.output) as temporary_path:
            is_gzip = name.endswith(".gz")
            temporary_path.write_bytes(gzip.compress(content, 6, mtime=0) if is_gzip else content)

    def _log_estimate(self, remaining_seconds: float, spent_seconds: float) -> None:
        message = f"The remaining batches take about {remaining_seconds / 60:.1f} minutes."
        budget_seconds = max(60 * self.minutes - spent_seconds, 0)
        if budget_seconds < remaining_seconds:
            fraction = budget_seconds / remaining_seconds
            message += f" minutes={self.minutes:g} covers {fraction:.0%} of them."
        logger.info(message)

    @contextlib.contextmanager
    def _acquire_lock(self) -> Iterator[None]:
        lock = filelock.FileLock(f"{self.output}.lock")
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise ValueError(f"Another process is writing {self.output}.") from None
        try:
            yield
        finally:
            Path(lock.lock_file).unlink(missing_ok=True)
            lock.release()


def compute_fingerprint(values: Iterable[Any]) -> str:
    """Returns a short hash of JSON values, to stand for a job's input in its settings."""
    digest = hashlib.sha256()
    for value in values:
        digest.update(json.dumps(value).encode())
    return digest.hexdigest()[:12]


def _get_marker(command: str) -> dict[str, str]:
    return {"created_by": f"keras-qa {command}"}


class _ProgressLog:
    """JSON Lines: the settings, and then each batch's duration (a number) and result (a list)."""

    def __init__(self, path: Path, settings: dict[str, Any], overwrite: bool) -> None:
        self._path, self._settings = path, settings
        self.results: list[list[Any]] = []
        self.seconds = 0.0
        try:
            self._load()
        except ValueError as error:
            if not overwrite:
                raise ValueError(
                    f"Cannot resume from {path}: {error}. Choose another output, or pass "
                    "--overwrite to start again."
                ) from None

    def _load(self) -> None:
        content = self._path.read_bytes() if self._path.exists() else b""
        # A killed process may have left an incomplete last line.
        content = content[: content.rfind(b"\n") + 1]
        if not content:
            return
        try:
            saved, *entries = map(json.loads, content.splitlines())
            changed = [name for name, value in self._settings.items() if saved[name] != value]
            seconds = sum(entry for entry in entries if not isinstance(entry, list))
        except (ValueError, KeyError, TypeError):
            raise ValueError("it is corrupted, or belongs to another command") from None
        if changed:
            differences = (f"{n} was {saved[n]!r} and is {self._settings[n]!r}" for n in changed)
            raise ValueError("; ".join(differences))
        self.results = [entry for entry in entries if isinstance(entry, list)]
        self.seconds = seconds if self.results else 0.0
        os.truncate(self._path, len(content))

    def append(self, result: list[Any], seconds: float) -> None:
        lines = [seconds, result] if self.results else [self._settings, seconds, result]
        with self._path.open("a" if self.results else "w") as file:
            file.writelines(json.dumps(line) + "\n" for line in lines)
        self.results.append(result)
        self.seconds += seconds
