"""Stores passages in a Tantivy index, and searches them with BM25.

Each file's first record also contains the file's fingerprint, so one atomic commit changes both the
passages and the list of indexed files.
"""

import contextlib
import json
import math
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import tantivy
from tantivy import Query

from keras_qa.retrieval.chunking import Passage
from keras_qa.retrieval.document import SourceMap
from keras_qa.retrieval.terms import ANALYZER, extract_terms, normalize_text
from keras_qa.utils.files import PARTIAL_PREFIX, atomic_write, read_json

FORMAT_VERSION = 1
_METADATA_FILE = "keras_qa_index.json"
_WRITER_HEAP_BYTES = 128_000_000
_RECORDS_PER_PAGE = 200_000
_MAX_QUERY_TERMS = 32
# Copies of a passage are dropped from the results, so more are retrieved than are returned.
_OVERSAMPLING = 4
# Ranks the section about a term above the passages that only mention it.
_SECTION_BOOST = 0.3

_SCHEMA = (
    tantivy.SchemaBuilder()
    .add_text_field("terms", tokenizer_name="terms", index_option="freq")
    .add_text_field("section", tokenizer_name="terms", index_option="freq")
    .add_bytes_field("path", stored=True, indexed=True)
    .add_bytes_field("passage", stored=True)
    .add_integer_field("fingerprint", indexed=True, fast=True)
    .add_bytes_field("error", stored=True)
    .add_boolean_field("has_error", indexed=True)
    .build()
)


class Hit(NamedTuple):
    """A retrieved passage."""

    path: str
    passage: Passage
    bm25: float


class SearchResult(NamedTuple):
    """The question's terms, the inverse document frequency of each, and the hits, best first."""

    terms: list[str]
    idf: dict[str, float]
    hits: list[Hit]


class Snapshot:
    """A view of one commit, which later updates do not change."""

    def __init__(self, searcher: tantivy.Searcher) -> None:
        self._searcher = searcher

    def search(self, question: str, count: int) -> SearchResult:
        """Finds the `count` distinct passages with the best BM25 scores."""
        question_terms, total = extract_terms(question), self._searcher.num_docs
        # `doc_freq` counts deleted records until their segment is merged.
        frequencies = {
            term: min(self._searcher.doc_freq("terms", term), total)
            for term in dict.fromkeys(question_terms)
        }
        idf = {term: math.log((total + 1) / (n + 0.5)) for term, n in frequencies.items()}
        terms = sorted(filter(frequencies.get, idf), key=frequencies.__getitem__)[:_MAX_QUERY_TERMS]
        queries = [Query.term_query(_SCHEMA, "terms", term, "freq") for term in terms]
        section_queries = (Query.term_query(_SCHEMA, "section", term, "freq") for term in terms)
        queries += [Query.boost_query(query, _SECTION_BOOST) for query in section_queries]
        # A small collection is read whole, since a question may share no term with its answer.
        if total <= count:
            queries.append(Query.const_score_query(Query.all_query(), 0.0))
        query = Query.boolean_query([(tantivy.Occur.Should, query) for query in queries])
        hits: dict[str, Hit] = {}
        for score, record in self._find_records(query, count * _OVERSAMPLING):
            for passage in map(_decode_passage, record["passage"]):
                hits.setdefault(passage.text, Hit(_get_text(record, "path"), passage, score))
        return SearchResult(question_terms, idf, list(hits.values())[:count])

    def list_fingerprints(self) -> Iterator[int]:
        """Yields the fingerprint of every indexed file, a page at a time to bound memory."""
        last = -1
        while hits := self._searcher.search(
            Query.range_query(_SCHEMA, "fingerprint", tantivy.FieldType.Integer, last + 1),
            limit=_RECORDS_PER_PAGE,
            count=False,
            order_by_field="fingerprint",
            order=tantivy.Order.Asc,
        ).hits:
            yield from (fingerprint for fingerprint, _ in hits)
            last = hits[-1][0]

    def get_path(self, fingerprint: int) -> str:
        ((_, record),) = self._find_records(_match("fingerprint", fingerprint), 1)
        return _get_text(record, "path")

    def has_file(self, path: str) -> bool:
        return self._searcher.doc_freq("path", os.fsencode(path)) > 0

    def get_errors(self) -> dict[str, str]:
        """Returns the message of each file that was recorded as unreadable."""
        count = self._searcher.doc_freq("has_error", True) + 1
        records = self._find_records(_match("has_error", True), count)
        return {_get_text(record, "path"): _get_text(record, "error") for _, record in records}

    def _find_records(self, query: Query, count: int) -> list[tuple[float, tantivy.Document]]:
        hits = self._searcher.search(query, count, count=False).hits
        return [(score, self._searcher.doc(address)) for score, address in hits]


class Writer:
    """Changes whole files. Readers see the changes after `commit`."""

    def __init__(self, writer: tantivy.IndexWriter) -> None:
        self._writer = writer
        self.commit = writer.commit

    def add_file(
        self, path: str, fingerprint: int, passages: Sequence[Passage], error: str = ""
    ) -> None:
        records = [_encode_passage(passage) for passage in passages] or [tantivy.Document()]
        records[0].add_integer("fingerprint", fingerprint)
        if error:
            records[0].add_bytes("error", os.fsencode(error))
            records[0].add_boolean("has_error", True)
        for record in records:
            record.add_bytes("path", os.fsencode(path))
            self._writer.add_document(record)

    def remove_file(self, path: str) -> None:
        self._writer.delete_documents_by_query(_match("path", os.fsencode(path)))


class PassageStore:
    """An index directory, for any number of readers and one writer at a time."""

    def __init__(self, directory: Path, create: bool) -> None:
        self.directory = directory
        metadata_path = directory / _METADATA_FILE
        if not metadata_path.exists():
            if not create:
                raise ValueError(f"{directory} is not an index. Create one with `keras-qa index`.")
            _create_directory(directory)
        metadata = read_json(metadata_path)
        version = metadata.get("format_version") if isinstance(metadata, dict) else None
        if version != FORMAT_VERSION:
            raise ValueError(
                f"The index {directory} has format version {version!r}; expected {FORMAT_VERSION}. "
                "Delete it and index the documents again."
            )
        try:
            self._index = tantivy.Index(_SCHEMA, str(directory))
        except ValueError as error:
            raise ValueError(f"The index {directory} cannot be opened: {error}") from None
        self._index.register_tokenizer("terms", ANALYZER)
        self._index.config_reader(reload_policy="manual")

    def get_snapshot(self) -> Snapshot:
        """Returns the latest commit, whichever process made it."""
        self._index.reload()
        return Snapshot(self._index.searcher())

    @contextlib.contextmanager
    def open_writer(self) -> Iterator[Writer]:
        """Commits if the block succeeds. Otherwise the changes since the last commit are lost."""
        try:
            writer = self._index.writer(_WRITER_HEAP_BYTES, num_threads=1)
        except ValueError as error:
            cause = "another update is running" if "LockBusy" in str(error) else error
            raise ValueError(f"The index {self.directory} cannot be updated: {cause}.") from None
        try:
            yield Writer(writer)
            writer.commit()
        finally:
            writer.wait_merging_threads()  # also releases the lock


def _create_directory(directory: Path) -> None:
    # The index contains the documents' text, so other users get no access by default.
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    if any(not path.name.startswith(PARTIAL_PREFIX) for path in directory.iterdir()):
        raise ValueError(f"{directory} contains other files. Use a new directory for the index.")
    with atomic_write(directory / _METADATA_FILE) as temporary_path:
        temporary_path.write_text(json.dumps({"format_version": FORMAT_VERSION}))


def _match(field: str, value: object) -> Query:
    return Query.term_query(_SCHEMA, field, value)


def _get_text(record: tantivy.Document, field: str) -> str:
    return os.fsdecode(bytes(record[field][0]))


def _encode_passage(passage: Passage) -> tantivy.Document:
    record = tantivy.Document()
    record.add_text("terms", normalize_text(f"{passage.heading}\n{passage.text}"))
    record.add_text("section", normalize_text(passage.section))
    record.add_bytes("passage", json.dumps(passage).encode())
    return record


def _decode_passage(encoded: bytes) -> Passage:
    text, offset, heading, source_map = json.loads(bytes(encoded))
    return Passage(text, offset, heading, SourceMap(*source_map))
