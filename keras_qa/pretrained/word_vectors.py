"""Reading pretrained word vectors."""

import contextlib
import io
import zipfile
from collections.abc import Container, Iterator
from pathlib import Path
from typing import TextIO

import numpy as np

from keras_qa.data import downloads
from keras_qa.utils.files import open_text


def read_word_vectors(
    source: str | Path = downloads.GLOVE_NAME,
    max_words: int | None = None,
    extra_words: Container[str] = (),
) -> tuple[list[str], np.ndarray]:
    """Reads a GloVe or fastText text file, plain or gzip.

    Args:
        source: The file. The default name downloads GloVe 840B.
        max_words: Keep this many words from the top, where these files put the most frequent.
        extra_words: Words to keep even if they come after the first `max_words`.

    Returns:
        The words, and their float32 vectors `(words, dimension)`. A repeated word keeps its first.
    """
    vectors: dict[str, np.ndarray] = {}
    dimension = 0
    with _open_vectors(source) as file:
        for number, line in enumerate(file, start=1):
            line = line.rstrip().replace("\t", " ")
            if not line:
                continue
            if not dimension:
                fields = line.split(" ")
                if len(fields) == 2 and all(field.isdigit() for field in fields):
                    dimension = int(fields[1])  # fastText's header: words, dimension
                    continue
                dimension = len(fields) - 1
            is_frequent = max_words is None or len(vectors) < max_words
            if not is_frequent and line.partition(" ")[0] not in extra_words:
                continue
            # From the right, because some of GloVe's words contain spaces.
            word, *values = line.rsplit(" ", dimension)
            try:
                vector = np.asarray_chkfinite(values, "float32").reshape(dimension or 1)
            except ValueError:
                raise ValueError(
                    f"{source}, line {number}: expected a word and {dimension or 'some'} numbers, "
                    f"separated by spaces. Found: {line!r:.60}"
                ) from None
            vectors.setdefault(word, vector)
    if not vectors:
        raise ValueError(f"{source} contains no word vectors.")
    return list(vectors), np.stack(list(vectors.values()))


@contextlib.contextmanager
def _open_vectors(source: str | Path) -> Iterator[TextIO]:
    if source != downloads.GLOVE_NAME:
        with open_text(source) as file:
            yield file
        return
    # The archive is verified by its checksum on each use, which an extracted copy would not be.
    with zipfile.ZipFile(downloads.download_glove()) as archive:
        yield io.TextIOWrapper(archive.open(f"{source}.txt"), encoding="utf-8", newline="")
