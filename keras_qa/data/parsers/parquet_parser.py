"""Parses Parquet files."""

from collections.abc import Iterator
from typing import BinaryIO

import pyarrow.parquet

from keras_qa.data.parsers.columns import ColumnMapping
from keras_qa.data.parsers.records import Record

# Small, because each row of a batch has its own copy of a context that the file stores once.
_BATCH_SIZE = 64
_BYTES_PER_ROW = 64


def parse_records(file: BinaryIO, columns: ColumnMapping, max_bytes: int) -> Iterator[Record]:
    """Parses the columns that `columns` matches, and decompresses no others."""
    table = pyarrow.parquet.ParquetFile(file)
    header = tuple(table.schema_arrow.names)
    names = list(columns.match(header).values())
    # Only row group metadata is used: pyarrow aborts the process on some corrupted column metadata.
    groups = map(table.metadata.row_group, range(table.num_row_groups))
    # Run-length encoding stores any number of equal rows in a few bytes.
    size = sum(max(group.total_byte_size, _BYTES_PER_ROW * group.num_rows) for group in groups)
    if size > max_bytes:
        raise ValueError(f"it decompresses to more than the limit of {max_bytes:,} bytes.")
    batches = table.iter_batches(_BATCH_SIZE, columns=names, use_threads=False)
    for index, fields in enumerate(row for batch in batches for row in batch.to_pylist()):
        yield Record(f"row {index}", dict.fromkeys(header) | fields)
