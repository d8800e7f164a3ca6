"""The output directory of a training run: its lock, its files and its logs."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import filelock
import tensorboard.summary

from keras_qa.models import QuestionAnswerer
from keras_qa.training.checkpoint import Checkpoint, Progress
from keras_qa.training.migrations import migrate_run_config
from keras_qa.training.run_config import RunConfig
from keras_qa.utils.files import PARTIAL_PREFIX, atomic_write, check_output_directory, read_json

RUN_FILE = "run.json"
CHECKPOINT_FILE = "checkpoint.safetensors"
SCORES_FILE = "scores.json"
_LOCK_FILE = ".lock"
_LOG_DIRECTORY = "logs"


class RunDirectory:
    """A directory that belongs to one run. As a context manager, it holds the directory's lock.

    Args:
        path: A new or empty directory, or that of an earlier run.
        overwrite: Whether the directory may also contain other files.
        is_chief: False for a worker, which writes nothing.
    """

    def __init__(self, path: str | Path, overwrite: bool = False, is_chief: bool = True) -> None:
        self.path, self.overwrite, self.is_chief = Path(path), overwrite, is_chief
        self.checkpoint_path = self.path / CHECKPOINT_FILE
        self._lock = filelock.FileLock(self.path / _LOCK_FILE)
        self._log_writers: dict[str, Any] = {}

    def __enter__(self) -> Self:
        if self.is_chief:
            check_output_directory(self.path, self.overwrite, is_run_directory)
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                raise ValueError(f"Another run is training in {self.path}.") from None
            for stale_directory in self.path.glob(f"{PARTIAL_PREFIX}*"):
                shutil.rmtree(stale_directory)
        return self

    def __exit__(self, *error: object) -> None:
        for writer in self._log_writers.values():
            writer.close()
        self._lock.release()

    def read_saved_config(self) -> RunConfig | None:
        """Returns the config of the run in this directory, if that run has a result to lose."""
        has_result = self.checkpoint_path.exists() or (self.path / SCORES_FILE).exists()
        if has_result and is_run_directory(self.path):
            return migrate_run_config(read_json(self.path / RUN_FILE))
        return None

    def start_run(self, run_config: RunConfig) -> None:
        """Records a new run, and discards the checkpoint, scores and logs of an earlier one."""
        if self.is_chief:
            if is_run_directory(self.path):
                for event_file in self.path.glob(f"{_LOG_DIRECTORY}/*/events.out.tfevents.*"):
                    event_file.unlink()
            for name in (CHECKPOINT_FILE, SCORES_FILE):
                (self.path / name).unlink(missing_ok=True)
            self._write_json(RUN_FILE, run_config)

    def load_checkpoint(self) -> Checkpoint:
        """Returns the saved checkpoint, or else that of a run at step 0."""
        exists = self.checkpoint_path.exists()
        return Checkpoint.load(self.checkpoint_path) if exists else Checkpoint()

    def log_scalars(self, group: str, step: int, scalars: Mapping[str, float]) -> None:
        """Writes `scalars` for TensorBoard."""
        if not self.is_chief or not scalars:
            return
        if group not in self._log_writers:
            log_directory = self.path / _LOG_DIRECTORY / group
            self._log_writers[group] = tensorboard.summary.Writer(str(log_directory))
        for name, value in scalars.items():
            self._log_writers[group].add_scalar(name, float(value), step)
        self._log_writers[group].flush()

    def save_results(self, qa: QuestionAnswerer, progress: Progress) -> None:
        """Makes the directory a preset, and records the validation metrics and learning curve."""
        if self.is_chief:
            qa.save_to_preset(self.path)
            best = progress.best or {}
            scores = {
                "before": progress.before,
                "after": best.get("scores"),
                "step": best.get("step"),
                "history": progress.history,
            }
            self._write_json(SCORES_FILE, scores)

    def _write_json(self, name: str, content: Mapping[str, Any]) -> None:
        with atomic_write(self.path / name) as temporary_path:
            temporary_path.write_text(json.dumps(content, indent=2))


def is_run_directory(path: Path) -> bool:
    try:
        run_config = read_json(path / RUN_FILE)
    except (OSError, ValueError):
        return False
    return isinstance(run_config, dict) and "train_data" in run_config
