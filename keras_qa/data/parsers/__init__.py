"""Parsers from JSON, CSV, Excel, Parquet and in-memory rows to `Example`s."""
