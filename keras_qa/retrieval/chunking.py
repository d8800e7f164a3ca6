"""Splits a document into passages that follow its sections and paragraphs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from keras_qa.retrieval.document import Document, Heading, SourceMap
from keras_qa.utils.sentences import find_sentence_spans

# In characters. Shorter paragraphs are merged with the next, and longer ones are split.
MIN_PASSAGE_LENGTH, MAX_PASSAGE_LENGTH = 400, 1400
_MAX_HEADING_LENGTH = 80
_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")


class Passage(NamedTuple):
    """A chunk of a document.

    Attributes:
        text: `document.text[offset : offset + len(text)]`.
        offset: Where it starts in the document's text.
        heading: The document's title and the enclosing headings, outermost first.
        source_map: The lines or pages of `text`.
    """

    text: str
    offset: int
    heading: str
    source_map: SourceMap

    @property
    def section(self) -> str:
        """The innermost heading below the title, or `""`."""
        return self.heading.partition(" > ")[2].rpartition(" > ")[2]


def split_document(document: Document, default_title: str = "") -> Iterator[Passage]:
    """Yields passages in order. Together they contain all the text except surrounding spaces."""
    for start, end, headings in _find_sections(document):
        names = [document.title or default_title, *(heading.text for heading in headings)]
        names = [" ".join(name.split())[:_MAX_HEADING_LENGTH] for name in names]
        heading = " > ".join(filter(None, dict.fromkeys(names)))
        for first, last in _merge_paragraphs(document.text, start, end):
            source_map = document.source_map.crop(first, last)
            yield Passage(document.text[first:last], first, heading, source_map)


def _find_sections(document: Document) -> Iterator[tuple[int, int, list[Heading]]]:
    """Yields each section's start, end and enclosing headings."""
    start = 0
    stack: list[Heading] = []
    for heading in document.headings:
        # A heading with no text of its own stays with the next section.
        if not stack or heading.offset - stack[-1].offset > len(stack[-1].text) + 2:
            yield start, heading.offset, stack
            start = heading.offset
        stack = [*(outer for outer in stack if outer.level < heading.level), heading]
    yield start, len(document.text), stack


def _merge_paragraphs(text: str, start: int, end: int) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for paragraph in _PARAGRAPH.finditer(text, start, end):
        first = paragraph.start()
        if spans and spans[-1][1] - spans[-1][0] < MIN_PASSAGE_LENGTH:
            first = spans.pop()[0]
        spans += _split_paragraph(text, first, paragraph.start() + len(paragraph[0].rstrip()))
    return spans


def _split_paragraph(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Splits between sentences, or failing that between lines, words or characters."""
    while end - start > MAX_PASSAGE_LENGTH:
        window = text[start : start + min(MAX_PASSAGE_LENGTH, (end - start) * 2 // 3)]
        boundaries = (find_sentence_spans(window)[-1][0], window.rfind("\n"), window.rfind(" "))
        length = next((n for n in boundaries if n >= MIN_PASSAGE_LENGTH), len(window))
        yield start, start + len(window[:length].rstrip())
        start += length
        while text[start].isspace():
            start += 1
    yield start, end
