"""The passages of a user's documents, and the form in which the large models read them."""

import bisect
import logging
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from keras_qa.retrieval.chunking import split_document
from keras_qa.retrieval.discovery import find_files
from keras_qa.retrieval.loaders import load_document

logger = logging.getLogger(__name__)

_MIN_PASSAGE_LENGTH = 40
# A longer line that ends without punctuation is taken for hard-wrapped prose.
_MAX_SHORT_LINE_LENGTH = 50


class Passage(NamedTuple):
    """A context to ask questions about. `title` identifies its document."""

    text: str
    title: str


def load_passages(paths: Iterable[str | Path], exclude: str | Path | None = None) -> list[Passage]:
    """Returns the distinct passages of files and directories, in document order.

    An unreadable file is an error if `paths` names it, and is skipped if it is in a directory.
    Files below the directory `exclude` are ignored.
    """
    titles: dict[str, str] = {}
    for root in map(Path, paths):
        for path in find_files(root):
            if exclude and Path(path).resolve().is_relative_to(Path(exclude).resolve()):
                continue
            try:
                document = load_document(path)
            except (ValueError, OSError, ImportError) as error:
                if not root.is_dir():
                    raise
                logger.warning("Skipped: %s", error)
                continue
            for passage in split_document(document):
                titles.setdefault(passage.text, path)
    return [Passage(*item) for item in titles.items() if len(item[0]) >= _MIN_PASSAGE_LENGTH]


class FlattenedText:
    r"""Text on one line, with a full stop after each heading, list item or field of a record.

    Teachers and generators are trained on paragraphs of prose, and ignore line breaks.

    >>> flattened = FlattenedText("Name:  Ann\nCity: Oslo")
    >>> flattened.text, flattened.to_source_offset(17)
    ('Name: Ann. City: Oslo', 17)
    """

    def __init__(self, source: str) -> None:
        self._source_spans = [word.span() for word in re.finditer(r"\S+", source)]
        self._starts: list[int] = []
        pieces: list[str] = []
        length = line_start = previous_end = 0
        for start, end in self._source_spans:
            line_breaks = source.count("\n", previous_end, start)
            is_short_line = previous_end - line_start <= _MAX_SHORT_LINE_LENGTH
            ends_block = line_breaks > 1 or (
                line_breaks and is_short_line and not source[start].islower()
            )
            if pieces:
                pieces.append(". " if ends_block and source[previous_end - 1].isalnum() else " ")
                length += len(pieces[-1])
            self._starts.append(length)
            pieces.append(source[start:end])
            length, previous_end = length + end - start, end
            line_start = start if line_breaks else line_start
        self.text = "".join(pieces)

    def to_source_offset(self, offset: int) -> int:
        """Maps an offset in `text`. One in an inserted separator maps to the word's end."""
        index = bisect.bisect(self._starts, offset) - 1
        start, end = self._source_spans[index]
        return min(start + offset - self._starts[index], end)
