"""PDF: the text layer and the outline, through PDFium."""

import collections
import threading

import pypdfium2

from keras_qa.retrieval.document import Document, DocumentBuilder, Heading

# PDFium is not thread-safe, even across documents.
_LOCK = threading.Lock()
# PDFium puts this in place of a hyphen and a line break within a word.
_HYPHENATION_MARK = "\ufffe"


def parse_document(content: bytes) -> Document:
    builder = DocumentBuilder(is_paginated=True)
    with _LOCK, pypdfium2.PdfDocument(content) as pdf:
        bookmarks = collections.defaultdict(list)
        for bookmark in pdf.get_toc():
            if destination := bookmark.get_dest():
                bookmarks[destination.get_index()].append(bookmark)
        for page_index, page in enumerate(pdf):
            text = page.get_textpage().get_text_range()
            text = text.replace("\r\n", "\n").replace(_HYPHENATION_MARK, "").strip()
            page.close()
            builder.add_separator("\n\n")
            for bookmark in bookmarks[page_index]:
                title = bookmark.get_title()
                offset = builder.next_offset + _find_title_line(text, title)
                builder.headings.append(Heading(offset, bookmark.level + 1, title))
            builder.add_text(text, page_index + 1)
        document = builder.build(title=pdf.get_metadata_value("Title"))
    if not document.text:
        raise ValueError("it has no text layer. A scanned document needs OCR first.")
    return document


def _find_title_line(page_text: str, title: str) -> int:
    """Returns the offset of the first line that ends with `title`, or else of the page."""
    return page_text.rfind("\n", 0, max(page_text.find(f"{title}\n"), 0)) + 1
