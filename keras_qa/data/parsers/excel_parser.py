"""Parses Excel workbooks."""

import itertools
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, BinaryIO

import openpyxl
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from keras_qa.data.parsers.columns import ColumnMapping
from keras_qa.data.parsers.csv_parser import MAX_ROWS_ABOVE_HEADER
from keras_qa.data.parsers.fields import is_blank
from keras_qa.data.parsers.records import Record

_MAX_ROW_COUNT = 1_048_576  # Excel's own limit
_MAX_COLUMN_COUNT = 256
_MAX_SHEET_COUNT = 100
_MERGED_RANGE = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")


def parse_records(file: BinaryIO, columns: ColumnMapping, max_bytes: int) -> Iterator[Record]:
    """Parses the one visible sheet that has question and context columns."""
    # zipfile never decompresses more of a member than its declared size.
    if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > max_bytes:
        raise ValueError(f"it decompresses to more than the limit of {max_bytes:,} bytes.")
    # openpyxl warns of styles and extensions that it ignores, none of which affects a value.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    sheet, header_row, header = _find_table(workbook, columns)
    indices = {name: header.index(name) for name in columns.match(header).values()}
    text_names = columns.find_text_columns(header)
    merged_ranges = _read_merged_ranges(sheet)
    merged_values: dict[Any, tuple[int, Any]] = {}
    rows = sheet.iter_rows(
        header_row + 1, _MAX_ROW_COUNT, max_col=max(indices.values()) + 1, values_only=True
    )
    for row, cells in enumerate(rows, start=header_row + 1):
        if all(is_blank(cells[index]) for index in indices.values()):
            continue
        fields = dict.fromkeys(header)
        for name, index in indices.items():
            # Only the first cell of a merged range stores its value.
            last_row, value = merged_values.get(name, (0, None))
            if row > last_row:
                value = _convert_cell(cells[index])
                merged_values[name] = merged_ranges.get((row, index + 1), row), value
            fields[name] = value
        texts = [fields[name] for name in text_names]
        if texts != text_names and not all(map(is_blank, texts)):
            yield Record(f"row {row}", fields)


def _find_table(workbook: Any, columns: ColumnMapping) -> tuple[Any, int, tuple[Any, ...]]:
    """Returns the sheet with the questions, and the row number and cells of its header."""
    tables, widest = [], list[Any]()
    visible_sheets = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
    for sheet in itertools.islice(visible_sheets, _MAX_SHEET_COUNT):
        rows = sheet.iter_rows(1, MAX_ROWS_ABOVE_HEADER + 1, 1, _MAX_COLUMN_COUNT, values_only=True)
        for row, cells in enumerate(rows, start=1):
            if len(columns.find_text_columns(cells)) == 2:
                tables.append((sheet, row, cells))
                break
            widest = max(widest, [cell for cell in cells if cell is not None], key=len)
    if not tables:
        raise ValueError(f"no sheet has a header. {columns.format_missing_columns(widest)}")
    if len(tables) > 1:
        raise ValueError(
            f"the sheets {[table[0].title for table in tables]!s:.200} all contain questions. "
            "Hide all but one, or save each in its own file."
        )
    return tables[0]


def _read_merged_ranges(sheet: Any) -> dict[tuple[int, int], int]:
    """Returns the last row of each merged range, by the row and column of its first cell."""
    # openpyxl lists merged ranges only in its editing mode, which allocates each of their cells.
    with sheet._get_source() as source:
        references = _MERGED_RANGE.findall(source.read())
    ranges = (range_boundaries(reference.decode()) for reference in references)
    return {(first_row, column): last_row for column, first_row, _, last_row in ranges}


def _convert_cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value)
    return unescape(value) if isinstance(value, str) else value
