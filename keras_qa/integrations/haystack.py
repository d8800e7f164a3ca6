"""An extractive reader for Haystack pipelines."""

import math
from pathlib import Path

from keras_qa import presets
from keras_qa.runtime import Answer, Predictor
from keras_qa.runtime.arguments import validate_top_k

try:
    from haystack import Document, ExtractedAnswer, component
except ModuleNotFoundError as error:
    raise ImportError("`KerasQAReader` needs Haystack: pip install 'keras-qa[haystack]'") from error


@component
class KerasQAReader:
    """Finds answers in documents, with the inputs and outputs of Haystack's extractive reader.

    Haystack serializes the component from the attributes named after these arguments.

    Args:
        preset: A preset with a LiteRT file. See `Predictor.from_preset`.
        top_k: The maximum number of answers, not counting the one that `no_answer` adds.
        score_threshold: The minimum score of a returned answer.
        no_answer: Whether to add an answer with `data=None`. Its score is the probability that
            all other answers are incorrect.
        num_threads: The number of CPU cores to use. By default, all available ones.
    """

    def __init__(
        self,
        preset: str | Path = presets.DEFAULT,
        top_k: int = 20,
        score_threshold: float | None = None,
        no_answer: bool = True,
        num_threads: int | None = None,
    ) -> None:
        self.preset = str(preset)
        self.top_k = validate_top_k(top_k)
        self.score_threshold = score_threshold
        self.no_answer = no_answer
        self.num_threads = num_threads
        self._predictor: Predictor | None = None

    def warm_up(self) -> None:
        """Loads the model, once."""
        if self._predictor is None:
            self._predictor = Predictor.from_preset(self.preset, self.num_threads)

    @component.output_types(answers=list[ExtractedAnswer])
    def run(
        self,
        query: str,
        documents: list[Document],
        top_k: int | None = None,
        score_threshold: float | None = None,
        no_answer: bool | None = None,
    ) -> dict[str, list[ExtractedAnswer]]:
        """Returns `answers`, best first. An argument that is `None` takes the constructor's value.

        Documents without text are skipped.
        """
        top_k = self.top_k if top_k is None else top_k
        score_threshold = self.score_threshold if score_threshold is None else score_threshold
        no_answer = self.no_answer if no_answer is None else no_answer

        self.warm_up()
        assert self._predictor is not None
        results = self._predictor.answer(query, [d.content or "" for d in documents], top_k)
        answers = [
            _build_answer(query, document, span)
            for document, spans in zip(documents, results, strict=True)
            for span in spans
            if span["answer"]
        ]
        answers = _sort_by_score(answers)[:top_k]
        if no_answer:
            score = math.prod((1 - answer.score for answer in answers), start=1.0)
            answers = _sort_by_score([*answers, ExtractedAnswer(query=query, score=score)])
        return {"answers": [answer for answer in answers if answer.score >= (score_threshold or 0)]}


def _build_answer(query: str, document: Document, span: Answer) -> ExtractedAnswer:
    meta = {}
    # Haystack's splitters record a document's first page, and form feeds separate its pages.
    if isinstance(first_page := document.meta.get("page_number"), int):
        page_breaks = (document.content or "").count("\f", 0, span["start"])
        meta["answer_page_number"] = first_page + page_breaks
    return ExtractedAnswer(
        query=query,
        score=span["score"],
        data=span["answer"],
        document=document,
        document_offset=ExtractedAnswer.Span(span["start"], span["end"]),
        meta=meta,
    )


def _sort_by_score(answers: list[ExtractedAnswer]) -> list[ExtractedAnswer]:
    return sorted(answers, key=lambda answer: -answer.score)
