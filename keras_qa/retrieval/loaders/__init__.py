"""Loads text, Markdown, reStructuredText, HTML, PDF and Word files."""

import functools
import importlib
import os
from collections.abc import Callable
from pathlib import Path

from keras_qa.retrieval.document import Document
from keras_qa.utils.files import read_bytes, read_text
from keras_qa.utils.limits import MAX_TEXT_BYTES

# The limit for PDF and Word files, which also contain images.
MAX_FILE_BYTES = 256_000_000
_read_markup = functools.partial(read_bytes, max_bytes=MAX_TEXT_BYTES)
_read_binary = functools.partial(read_bytes, max_bytes=MAX_FILE_BYTES)
# For each suffix: how the file is read, and the module that parses it, imported on first use.
_FORMATS: dict[str, tuple[Callable[[str | Path], str | bytes], str]] = {
    ".md": (read_text, "markdown"),
    ".markdown": (read_text, "markdown"),
    ".rst": (read_text, "restructured_text"),
    ".html": (_read_markup, "html"),
    ".htm": (_read_markup, "html"),
    ".xhtml": (_read_markup, "html"),
    ".pdf": (_read_binary, "pdf"),
    ".docx": (_read_binary, "word"),
}
SUFFIXES = {"", ".txt", ".text", *_FORMATS}


def get_suffix(path: str | Path) -> str:
    """Returns the lower-case suffix that precedes any `.gz`."""
    return os.path.splitext(os.fspath(path).lower().removesuffix(".gz"))[1]  # noqa: PTH122


def load_document(path: str | Path) -> Document:
    """Loads a file in the format of its suffix. Any other suffix means UTF-8 text.

    Markdown and reStructuredText keep their source text, so offsets refer to the file.

    Raises:
        ValueError: If the file is corrupted, encrypted or too large.
        ImportError: If the format needs the extra `documents`.
    """
    suffix = get_suffix(path)
    if suffix not in _FORMATS:
        return Document.from_text(read_text(path))
    read_content, module_name = _FORMATS[suffix]
    try:
        parser = importlib.import_module(f"{__name__}.{module_name}")
    except ImportError as error:
        raise ImportError(
            f'{path} needs the extra "documents": pip install ".[documents]" ({error})'
        ) from None
    content = read_content(path)
    try:
        return parser.parse_document(content)
    # The parser libraries have no common exception type for malformed input.
    except Exception as error:
        raise ValueError(f"{path} cannot be read as a {suffix} file: {error}") from error
