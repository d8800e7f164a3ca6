"""Converts one row of any source to an `Example`."""

import functools
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from keras_qa.data.example import Example, GoldAnswer
from keras_qa.data.parsers.answers import parse_labels
from keras_qa.data.parsers.columns import ColumnMapping
from keras_qa.data.parsers.fields import parse_soft_labels, parse_text


class Record(NamedTuple):
    """One question as its source stores it. `location` is its line, row or JSON path."""

    location: str
    fields: Mapping[Any, Any]


class ExampleParser:
    """Parses the records of one source, and lists the locations of repaired or missing labels.

    Args:
        columns: Maps the source's names to fields.
        directory: The directory that `context_file` is relative to, and must be inside.
    """

    def __init__(self, columns: ColumnMapping, directory: Path) -> None:
        self.columns, self.directory = columns, directory.resolve()
        self.repaired: list[str] = []
        self.empty: list[str] = []
        self.answer_not_found: list[str] = []
        self.unlabelled: list[str] = []
        # Rows repeat their context, which may be as long as an article, so each is kept once.
        self._contexts: dict[str, str] = {}
        self._load_context = functools.cache(self._read_context_file)

    def parse_record(self, record: Record, default_id: str) -> Example:
        try:
            names = self.columns.match(tuple(record.fields))
            fields = {field: record.fields[name] for field, name in names.items()}

            def get_text(field: str) -> str:
                return parse_text(fields.get(field), field).strip()

            context = parse_text(fields.get("context"), "context")
            if not context.strip() and (file_name := get_text("context_file")):
                context = self._load_context(file_name)
            context = self._contexts.setdefault(context, context)
            stated, is_impossible = parse_labels(fields, context)
            example = Example(
                question=get_text("question"),
                context=context,
                answers=tuple(GoldAnswer.locate(text, context, start) for text, start in stated),
                id=get_text("id") or default_id,
                title=get_text("title"),
                is_impossible=is_impossible,
                soft_labels=parse_soft_labels(fields.get("soft_labels"), context),
            )
        except ValueError as error:
            raise ValueError(f"{record.location}: {error}") from None

        pairs = zip(stated, example.answers, strict=True)
        if any(None not in (old.start, new.start) and tuple(old) != new for old, new in pairs):
            self.repaired.append(record.location)
        if not example.question or not context.strip():
            self.empty.append(record.location)
        elif not (example.spans or is_impossible or example.soft_labels):
            (self.answer_not_found if example.answers else self.unlabelled).append(record.location)
        return example

    def _read_context_file(self, name: str) -> str:
        from keras_qa.retrieval.loaders import load_document

        path = Path(os.path.realpath(self.directory / name.replace("\\", "/")))
        if not path.is_relative_to(self.directory):
            raise ValueError(f"the context_file {name!r:.200} is not under {self.directory}.")
        if not path.is_file():
            raise ValueError(f"the context_file {name!r:.200} does not exist in {self.directory}.")
        return load_document(path).text
