"""Parses CSV and TSV files, as spreadsheets and people write them."""

import csv
import itertools
from collections.abc import Iterator, Sequence
from typing import TextIO

from keras_qa.data.parsers.columns import ColumnMapping
from keras_qa.data.parsers.records import Record

MAX_ROWS_ABOVE_HEADER = 30
_SEPARATORS = ",;\t|"
# The largest value that the csv module accepts on every platform.
_MAX_FIELD_LENGTH = 2**31 - 1


def parse_csv_records(file: TextIO, columns: ColumnMapping) -> Iterator[Record]:
    """Parses the rows under the first line that names the question and context columns."""
    csv.field_size_limit(_MAX_FIELD_LENGTH)
    first_lines = list(itertools.islice(file, MAX_ROWS_ABOVE_HEADER + 1))
    header_index, separator = _find_header(first_lines, columns)
    lines, raw_lines = itertools.tee(itertools.chain(first_lines[header_index:], file))
    rows = csv.reader(
        lines,
        delimiter=separator,
        skipinitialspace=f"{separator} " in first_lines[header_index],
        strict=True,
    )
    line = header_index + 1
    try:
        header = next(rows)
        columns.match(tuple(header))
        text_indices = [header.index(name) for name in columns.find_text_columns(header)]
        column_count = len(header)
        while not header[-1].strip():
            header.pop()
        for cells in itertools.chain([header], rows):
            row_lines = list(itertools.islice(raw_lines, header_index + rows.line_num + 1 - line))
            if _are_separate_rows(row_lines, separator, column_count, text_indices[0]):
                raise ValueError(
                    f"line {line}: a quote opens a field that extends to line "
                    f"{line + len(row_lines) - 1}, but each of these lines looks like a row. "
                    "Enclose the field in quotes, and double the quotes inside it."
                )
            if any(cell.strip() for cell in cells) and cells[: len(header)] != header:
                has_extra_cells = any(cell.strip() for cell in cells[len(header) :])
                if len(cells) <= max(text_indices) or has_extra_cells:
                    raise ValueError(
                        f"line {line}: the header has {len(header)} cells, and this row "
                        f"{len(cells)}. Quote any cell that contains {separator!r} or a line break."
                    )
                # A row of totals or of units has neither text.
                if any(cells[i].strip() for i in text_indices):
                    fields = dict(itertools.zip_longest(header, cells[: len(header)]))
                    yield Record(f"line {line}", fields)
            line += len(row_lines)
    except csv.Error:
        raise ValueError(
            f"line {line}: unterminated or malformed quoted field. Enclose a field that "
            "contains quotes in quotes, and double the quotes inside it."
        ) from None


def _are_separate_rows(
    lines: Sequence[str], separator: str, column_count: int, question_index: int
) -> bool:
    """Returns whether the lines of one record are really rows, which two stray quotes joined."""
    rows = [line.split(separator) for line in lines if line.strip()] if len(lines) > 1 else []
    if len(rows) < 2 or any(len(cells) != column_count for cells in rows):
        return False
    # Unlike tabs, commas occur in prose, so their number alone is no evidence.
    return separator == "\t" or all(cells[question_index].strip().endswith("?") for cells in rows)


def _find_header(lines: Sequence[str], columns: ColumnMapping) -> tuple[int, str]:
    """Returns the index of the header among `lines`, and its separator."""
    closest: list[str] = []
    for index, line in enumerate(lines):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if len(columns.find_text_columns(cells)) == 2:
                return index, separator
            if len(cells) > max(len(closest), 1) and (
                not closest or columns.find_text_columns(cells)
            ):
                closest = cells
    raise ValueError(f"line 1: no header was found. {columns.format_missing_columns(closest)}")
