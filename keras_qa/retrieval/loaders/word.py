"""Word: paragraphs and tables, through python-docx.

The format stores neither lines nor pages, so each paragraph and table row counts as one line.
"""

import io
import re
import zipfile
from typing import Any

import docx
from docx.oxml.ns import qn

from keras_qa.retrieval.document import Document, DocumentBuilder, Heading
from keras_qa.utils.limits import get_decompression_limit

_HEADING_STYLE = re.compile(r"Title|Heading (\d)")
# XPath also reaches content controls and tracked insertions, which `Document.paragraphs` omits.
_BLOCKS = ".//*[self::w:p or self::w:tr][not(ancestor::w:tr or ancestor::w:p)]"
_RUNS = "w:r | *[not(self::w:del or self::w:moveFrom or self::w:r)]//w:r"


def parse_document(content: bytes) -> Document:
    max_bytes = get_decompression_limit(len(content))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > max_bytes:
            raise ValueError(f"it expands to more than the limit of {max_bytes:,} bytes")
    document = docx.Document(io.BytesIO(content))
    heading_levels = {
        style.style_id: int(match[1] or 0)
        for style in document.styles
        if (match := _HEADING_STYLE.fullmatch(style.name or ""))
    }
    builder = DocumentBuilder()
    for line, block in enumerate(document.element.body.xpath(_BLOCKS), start=1):
        if block.tag == qn("w:tr"):
            builder.add_separator("\n")
            builder.add_text(" | ".join(map(_get_text, block.iter(qn("w:tc")))), line)
            continue
        text = _get_text(block)
        builder.add_separator("\n\n")
        if block.style in heading_levels:
            builder.headings.append(Heading(builder.next_offset, heading_levels[block.style], text))
        builder.add_text(text, line)
        builder.add_separator("\n\n")
    return builder.build(title=document.core_properties.title)


def _get_text(element: Any) -> str:
    paragraphs = element.iter(qn("w:p"))
    return " ".join("".join(run.text for run in p.xpath(_RUNS)) for p in paragraphs).strip()
