"""The text of a file, with its headings and its line or page numbers."""

import bisect
import dataclasses
import re
from typing import NamedTuple, Self, TypedDict

from keras_qa.utils.limits import MAX_TEXT_BYTES
from keras_qa.utils.sentences import find_sentence_spans

# The most characters of its sentence that are shown on each side of an answer.
_SENTENCE_MARGIN = 300
_LINE_BREAK = re.compile(r"\r\n?|\n")


class Location(TypedDict):
    """Counted from 1. A PDF has a `page`, and every other format a `line`."""

    line: int | None
    page: int | None


class SourceMap(NamedTuple):
    """Maps text offsets to lines or pages: number `numbers[i]` starts at `offsets[i]`."""

    offsets: list[int]
    numbers: list[int]
    is_paginated: bool = False

    @classmethod
    def from_lines(cls, text: str) -> Self:
        offsets = [0, *(match.end() for match in _LINE_BREAK.finditer(text))]
        return cls(offsets, list(range(1, len(offsets) + 1)))

    def get_location(self, offset: int) -> Location:
        number = self.numbers[bisect.bisect(self.offsets, offset) - 1]
        return (
            Location(line=None, page=number)
            if self.is_paginated
            else Location(line=number, page=None)
        )

    def crop(self, start: int, end: int) -> Self:
        """Returns the map of `text[start:end]`."""
        rows = slice(bisect.bisect(self.offsets, start) - 1, bisect.bisect_left(self.offsets, end))
        offsets = [max(offset - start, 0) for offset in self.offsets[rows]]
        return self._replace(offsets=offsets, numbers=self.numbers[rows])


class Heading(NamedTuple):
    """Starts a section at `offset`, and ends those with the same or a larger `level`."""

    offset: int
    level: int
    text: str


@dataclasses.dataclass(frozen=True)
class Document:
    """A loaded file. Blank lines separate the paragraphs of `text`."""

    text: str
    source_map: SourceMap
    headings: list[Heading] = dataclasses.field(default_factory=list)
    title: str = ""

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text, SourceMap.from_lines(text))


class DocumentBuilder:
    """Joins extracted text fragments, and records the line or page of each."""

    def __init__(self, is_paginated: bool = False) -> None:
        self.headings: list[Heading] = []
        self._source_map = SourceMap([0], [1], is_paginated)
        self._fragments: list[str] = []
        self._separator = ""
        self._length = 0

    @property
    def next_offset(self) -> int:
        return self._length + len(self._separator)

    def add_separator(self, separator: str) -> None:
        """Requests `separator` before the next fragment. The one with most line breaks is kept."""
        if self._length:
            self._separator = max(self._separator, separator, key=lambda s: (s.count("\n"), len(s)))

    def add_text(self, text: str, number: int) -> None:
        if not text:
            return
        if number != self._source_map.numbers[-1]:
            self._source_map.offsets.append(self.next_offset)
            self._source_map.numbers.append(number)
        self._fragments += [self._separator, text]
        self._length, self._separator = self.next_offset + len(text), ""
        if self._length > MAX_TEXT_BYTES:
            raise ValueError(f"its text exceeds the limit of {MAX_TEXT_BYTES:,} characters")

    def build(self, title: str) -> Document:
        headings = sorted(self.headings, key=lambda heading: heading.offset)
        return Document("".join(self._fragments), self._source_map, headings, title)


def find_sentence(text: str, start: int, end: int) -> str:
    """Returns the sentences that overlap `text[start:end]`.

    >>> find_sentence("It rained. Ann left. It stopped.", 11, 14)
    'Ann left.'
    """
    offset = max(start - _SENTENCE_MARGIN, 0)
    nearby = text[offset : end + _SENTENCE_MARGIN]
    spans = [
        (a, b) for a, b in find_sentence_spans(nearby) if a < end - offset and start - offset < b
    ]
    return nearby[spans[0][0] : spans[-1][1]] if spans else ""
