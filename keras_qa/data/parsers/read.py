"""Reads examples from any supported source."""

import contextlib
import importlib
import logging
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO

from keras_qa.data import array_format, downloads
from keras_qa.data.example import Example
from keras_qa.data.parsers.columns import ColumnMapping
from keras_qa.data.parsers.csv_parser import parse_csv_records
from keras_qa.data.parsers.json_parser import parse_json_records
from keras_qa.data.parsers.records import ExampleParser, Record
from keras_qa.utils.files import open_binary, open_text
from keras_qa.utils.limits import get_decompression_limit
from keras_qa.utils.sentences import format_cause

logger = logging.getLogger(__name__)

_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_CSV_SUFFIXES = (".csv", ".tsv", ".txt")
# The modules of these formats need the extra "tables", and are imported on first use.
_BINARY_PARSERS = {".xlsx": "excel_parser", ".xlsm": "excel_parser", ".parquet": "parquet_parser"}
_SUFFIXES = (*_JSON_SUFFIXES, *_CSV_SUFFIXES, *_BINARY_PARSERS, array_format.SUFFIXES[0])
_MIN_BYTES_PER_RECORD = 64
_MAX_LISTED_LOCATIONS = 3


def read(
    source: str | Path | Iterable[Mapping[str, Any] | Example] | Any,
    split: downloads.Split = "train",
    columns: Mapping[str, str] | None = None,
) -> list[Example]:
    """Returns one `Example` for each question, in order, and logs a summary of label problems.

    Args:
        source: A file (JSON, JSON Lines, CSV, TSV, Excel, Parquet or the output of
            `write_examples`; plain or gzip), dicts, `Example`s, a pandas DataFrame or a Hugging
            Face dataset. The names `squad` and `squad_v2` download the official files.
        split: Which official file a name stands for.
        columns: The source's names for fields that it names differently, as in
            `{"context": "review"}`.

    >>> read([{"Question": "Who ran?", "Context": "Then Ann ran.", "Answer": "Ann"}])[0].answers
    (GoldAnswer(text='Ann', start=5),)
    """
    if isinstance(source, str) and source in downloads.SQUAD_VERSIONS:
        source = downloads.download_squad(source, split)
    mapping = ColumnMapping(columns)
    path = Path(source) if isinstance(source, str | Path) else None
    name = str(source) if path else "The data"
    parser = ExampleParser(mapping, path.parent if path else Path())
    with contextlib.ExitStack() as stack:
        records = _open_records(path, mapping, stack) if path else _iterate_rows(source)
        try:
            examples = [
                record if isinstance(record, Example) else parser.parse_record(record, str(index))
                for index, record in enumerate(records)
            ]
        except UnicodeDecodeError:
            raise  # `open_text` adds the line number
        except ValueError as error:
            raise ValueError(f"{name}, {error}") from None
        except RecursionError:
            raise ValueError(f"{name} has lists or objects that are nested too deeply.") from None
    if not examples:
        raise ValueError(f"{name} contains no questions.")
    _log_summary(name, len(examples), parser)
    return examples


def _open_records(
    path: Path, columns: ColumnMapping, stack: contextlib.ExitStack
) -> Iterable[Record | Example]:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    # A name with no suffix, such as a pipe's, is read as JSON.
    if suffix in ("", *_JSON_SUFFIXES, *_CSV_SUFFIXES):
        parse_records = parse_csv_records if suffix in _CSV_SUFFIXES else parse_json_records
        return parse_records(stack.enter_context(open_text(path, newline=None)), columns)
    if suffix in _BINARY_PARSERS:
        file = stack.enter_context(open_binary(path))
        return _parse_binary_records(file, path, suffix, columns)
    if suffix in array_format.SUFFIXES:
        return array_format.read_examples(path)
    raise ValueError(
        f"{path} must end in {', '.join(_SUFFIXES)}, with or without .gz. Save other spreadsheets "
        "as .xlsx or as CSV UTF-8."
    )


def _parse_binary_records(
    file: BinaryIO, path: Path, suffix: str, columns: ColumnMapping
) -> Iterator[Record]:
    try:
        module = importlib.import_module(f"{__package__}.{_BINARY_PARSERS[suffix]}")
    except ImportError as error:
        raise ImportError(
            f'{path} needs the extra "tables": pip install ".[tables]" ({error})'
        ) from None
    max_bytes = get_decompression_limit(path.stat().st_size)
    # Both formats store a repeated value once, so their size does not bound the size of the rows.
    contexts, size = set(), 0
    try:
        for record in module.parse_records(file, columns, max_bytes):
            context_name = columns.match(tuple(record.fields)).get("context")
            for name, value in record.fields.items():
                if value is not None and (name != context_name or str(value) not in contexts):
                    size += len(str(value))
            contexts.add(str(record.fields.get(context_name)))
            if (size := size + _MIN_BYTES_PER_RECORD) > max_bytes:
                raise ValueError(f"it decompresses to more than the limit of {max_bytes:,} bytes.")
            yield record
    # The libraries have no common exception type for malformed input.
    except Exception as error:
        raise ValueError(f"read as {suffix}: {format_cause(error, 600)}") from error


def _iterate_rows(source: Any) -> Iterator[Record | Example]:
    if hasattr(source, "iloc"):  # a DataFrame, whose missing values have several types
        source = source.astype(object).where(source.notna(), None).to_dict("records")
    for index, row in enumerate(source):
        if not isinstance(row, Mapping | Example):
            raise ValueError(f"row {index}: expected a dict for each question, not {row!r:.40}.")
        yield row if isinstance(row, Example) else Record(f"row {index}", row)


def _log_summary(name: str, total: int, parser: ExampleParser) -> None:
    problems = {
        "an offset or the space around an answer was repaired": parser.repaired,
        "the answer is not in the context, so training leaves them out": parser.answer_not_found,
        "the question or the context is empty": parser.empty,
        # A file without any labels is an input for prediction.
        "there is no answer": parser.unlabelled if len(parser.unlabelled) < total else [],
    }
    lines = [
        f"\n  in {len(locations)}, {problem}: {', '.join(locations[:_MAX_LISTED_LOCATIONS])}"
        + ", ..." * (len(locations) > _MAX_LISTED_LOCATIONS)
        for problem, locations in problems.items()
        if locations
    ]
    if lines:
        logger.warning("%s has %d questions:%s", name, total, "".join(lines))
