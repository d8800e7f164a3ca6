"""The public index: retrieve passages, read them, and rank the answers."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Protocol, TypedDict, overload

from keras_qa.retrieval import ranking
from keras_qa.retrieval.document import find_sentence
from keras_qa.retrieval.fitted import NO_ANSWER_THRESHOLD
from keras_qa.retrieval.store import PassageStore, SearchResult
from keras_qa.retrieval.updating import UpdateSummary, update_store

DEFAULT_PASSAGE_COUNT = 10
_MAX_PASSAGE_COUNT = 1000
_SPANS_PER_PASSAGE = 5


class Reader(Protocol):
    """A `Predictor`, a `QuestionAnswerer`, or another object with their `answer` method."""

    def answer(self, *, question: Any, context: Any, top_k: int) -> Any: ...


class DocumentAnswer(TypedDict):
    """`context` is the passage, and `context[start:end] == answer`.

    `file` is an absolute path. `offset` is where the passage starts in the document's text.
    """

    answer: str
    score: float
    start: int
    end: int
    context: str
    offset: int
    sentence: str
    file: str | None
    line: int | None
    page: int | None


class DocumentIndex:
    """A full-text index on disk. Threads and processes may query it during an update.

    Args:
        directory: The index directory.
        create: Whether to create the index if `directory` is missing or empty.
    """

    def __init__(self, directory: str | Path, create: bool = True) -> None:
        self._store = PassageStore(Path(directory), create)

    def update(
        self, paths: str | Path | Iterable[str | Path], show_progress: bool = False
    ) -> UpdateSummary:
        """Indexes the new and changed documents in `paths`, and removes deleted ones.

        Files that were indexed from other paths stay for as long as they exist. A file that cannot
        be read is logged and skipped.

        Args:
            paths: Files, and directories to search recursively.
            show_progress: Whether to show a progress bar on standard error.
        """
        paths = [paths] if isinstance(paths, str | os.PathLike) else paths
        return update_store(self._store, [Path(path) for path in paths], show_progress)

    @overload
    def answer(
        self,
        question: str,
        reader: Reader,
        top_k: None = None,
        allow_no_answer: bool = True,
        passage_count: int = DEFAULT_PASSAGE_COUNT,
    ) -> DocumentAnswer: ...

    @overload
    def answer(
        self,
        question: str,
        reader: Reader,
        top_k: int,
        allow_no_answer: bool = True,
        passage_count: int = DEFAULT_PASSAGE_COUNT,
    ) -> list[DocumentAnswer]: ...

    def answer(
        self,
        question: str,
        reader: Reader,
        top_k: int | None = None,
        allow_no_answer: bool = True,
        passage_count: int = DEFAULT_PASSAGE_COUNT,
    ) -> DocumentAnswer | list[DocumentAnswer]:
        """Answers a question from the indexed documents.

        Args:
            question: Plain text. No character has a special meaning.
            reader: The model that finds answers in the retrieved passages.
            top_k: If given, the result is a list of at most this many answers, best first.
            allow_no_answer: Whether the first answer is `""` when the best one is improbable. Its
                score is then the probability that the best one is incorrect.
            passage_count: The number of passages to read.
        """
        if top_k is not None:
            _validate_count("top_k", top_k)
        ranked = ranking.rank_candidates(self.find_candidates(question, reader, passage_count))
        answers = [_build_answer(*pair) for pair in ranked[: top_k or 1]]
        best_score = answers[0]["score"] if answers else 0.0
        if not answers or (allow_no_answer and best_score < NO_ANSWER_THRESHOLD):
            answers.insert(0, _build_empty_answer(1 - best_score))
        return answers[0] if top_k is None else answers[:top_k]

    def find_candidates(
        self, question: str, reader: Reader, passage_count: int = DEFAULT_PASSAGE_COUNT
    ) -> list[ranking.Candidate]:
        """Retrieves and reads passages. Returns the unranked spans with their features."""
        terms, idf, hits = self.search(question, passage_count)
        if not hits:
            return []
        contexts = [ranking.get_reader_context(hit) for hit in hits]
        answers = reader.answer(question=question, context=contexts, top_k=_SPANS_PER_PASSAGE)
        return list(ranking.build_candidates(terms, idf, hits, answers))

    def search(self, question: str, passage_count: int = DEFAULT_PASSAGE_COUNT) -> SearchResult:
        """Retrieves the passages with the best BM25 scores, without reading them."""
        if not isinstance(question, str):
            raise ValueError(f"`question` must be a string. Received: {type(question).__name__}")
        _validate_count("passage_count", passage_count)
        return self._store.get_snapshot().search(question, passage_count)


def _validate_count(name: str, value: object) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not 0 < value <= _MAX_PASSAGE_COUNT:
        raise ValueError(
            f"`{name}` must be an integer from 1 to {_MAX_PASSAGE_COUNT}. "
            f"Received: {name}={value!r}"
        )


def _build_answer(candidate: ranking.Candidate, score: float) -> DocumentAnswer:
    passage = candidate.hit.passage
    return DocumentAnswer(
        answer=candidate.text,
        score=score,
        start=candidate.start,
        end=candidate.end,
        context=passage.text,
        offset=passage.offset,
        sentence=find_sentence(passage.text, candidate.start, candidate.end),
        file=candidate.hit.path,
        **passage.source_map.get_location(candidate.start),
    )


def _build_empty_answer(score: float) -> DocumentAnswer:
    return DocumentAnswer(
        answer="",
        score=score,
        start=0,
        end=0,
        context="",
        offset=0,
        sentence="",
        file=None,
        line=None,
        page=None,
    )
