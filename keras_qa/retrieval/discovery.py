"""Lists the documents in files and directories."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path

from keras_qa.retrieval.loaders import SUFFIXES, get_suffix

logger = logging.getLogger(__name__)


def find_files(root: Path) -> Iterator[str]:
    """Yields `root` if it is not a directory, or else the documents below it, in sorted order.

    Hidden entries, unsupported suffixes and special files are left out. So are symbolic links:
    a link's target either is listed under its own name or is outside the directory.
    """
    if not root.is_dir():
        yield str(root)
        return
    directories = [str(root)]
    while directories:
        try:
            with os.scandir(directories.pop()) as scan:
                entries = [entry for entry in scan if not entry.name.startswith(".")]
        except OSError as error:
            logger.warning("Skipped: %s: %s", error.filename, error.strerror)
            continue
        entries.sort(key=lambda entry: entry.name)
        directories += [e.path for e in reversed(entries) if e.is_dir(follow_symlinks=False)]
        for entry in entries:
            if entry.is_file(follow_symlinks=False) and get_suffix(entry.name) in SUFFIXES:
                yield entry.path
