"""Brings a passage store up to date with files on disk."""

import dataclasses
import errno
import hashlib
import logging
import os
import time
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from keras_qa.retrieval.chunking import split_document
from keras_qa.retrieval.discovery import find_files
from keras_qa.retrieval.loaders import load_document
from keras_qa.retrieval.store import PassageStore, Writer

logger = logging.getLogger(__name__)

# The most work that a killed update loses.
_COMMIT_INTERVAL_SECONDS = 20.0


@dataclasses.dataclass
class UpdateSummary:
    """Numbers of files, and the error message of each file that could not be read."""

    indexed: int = 0
    unchanged: int = 0
    removed: int = 0
    skipped: dict[str, str] = dataclasses.field(default_factory=dict)


def update_store(store: PassageStore, paths: Sequence[Path], show_progress: bool) -> UpdateSummary:
    """See `DocumentIndex.update`."""
    summary = UpdateSummary()
    roots = [
        path.resolve() if path.is_file() or path.is_dir() else path.absolute() for path in paths
    ]
    with store.open_writer() as writer:
        snapshot = store.get_snapshot()
        for path, root in zip(paths, roots, strict=True):
            if not root.exists() and not snapshot.has_file(str(root)):
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
        known_errors = snapshot.get_errors()
        is_current = dict.fromkeys(snapshot.list_fingerprints(), False)
        replaced_files = set()
        last_commit = time.monotonic()

        files = (file for root in roots if root.exists() for file in find_files(root))
        for file in tqdm(files, "Indexing", unit=" files", leave=False, disable=not show_progress):
            error = known_errors.get(file, "")
            try:
                fingerprint = _compute_fingerprint(file)
                if is_current.get(fingerprint):  # `paths` overlap
                    continue
                if fingerprint in is_current:
                    summary.unchanged += not error
                else:
                    if snapshot.has_file(file):
                        writer.remove_file(file)
                        replaced_files.add(file)
                    error = _index_file(writer, file, fingerprint)
                    summary.indexed += not error
                is_current[fingerprint] = True
            # These do not depend on the file's content, so the next update tries again.
            except OSError as cause:
                error = f"{file}: {cause.strerror}"
            except ImportError as cause:
                error = str(cause)
            if error:
                summary.skipped[file] = error
                logger.warning("Skipped: %s", error)
            if time.monotonic() - last_commit > _COMMIT_INTERVAL_SECONDS:
                writer.commit()
                last_commit = time.monotonic()

        for fingerprint in (key for key, value in is_current.items() if not value):
            file = snapshot.get_path(fingerprint)
            is_in_roots = any(map(Path(file).is_relative_to, roots))
            if file not in replaced_files and (is_in_roots or not os.path.exists(file)):  # noqa: PTH110
                writer.remove_file(file)
                summary.removed += 1
    return summary


def _compute_fingerprint(file: str) -> int:
    """Hashes the path and its metadata. `ctime` reveals an edit that restored `mtime`."""
    status = os.stat(file)  # noqa: PTH116
    key = ascii((file, status.st_size, status.st_mtime_ns, status.st_ctime_ns)).encode()
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest()) >> 2


def _index_file(writer: Writer, file: str, fingerprint: int) -> str:
    """Returns the error message, which is empty if the file was read."""
    try:
        document = load_document(file)
    except ValueError as error:
        writer.add_file(file, fingerprint, [], str(error))
        return str(error)
    title = Path(file.removesuffix(".gz")).stem.replace("_", " ")
    writer.add_file(file, fingerprint, list(split_document(document, title)))
    return ""
