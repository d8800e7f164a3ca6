"""The demo's result: a table that compares the presets' answers, then each one's explanation."""

import dataclasses
import html
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from keras_qa.retrieval import DocumentIndex
from keras_qa.retrieval.document import Document
from keras_qa.utils.sentences import replace_unprintable

_SCORE_NOTE = "The score is the estimated probability that the answer is correct, from 0 to 1."


def compare_models(
    models: Mapping[str, Any], question: str, source: Document | DocumentIndex
) -> str:
    """Returns an HTML fragment with the answer of each model, by preset name."""
    rows, sections = [], []
    for name, model in models.items():
        start_time = time.perf_counter()
        answer, *guesses = _find_answers(model, question, source)
        duration = f"{1000 * (time.perf_counter() - start_time):,.0f} ms"
        if answer["answer"]:
            cells = [answer["answer"], f"{answer['score']:.2f}", duration]
            details = _explain_answer(model, question, source, answer)
        else:
            cells = ["No answer found", "", duration]
            details = format_paragraph(
                "No answer in this text."
                + "".join(
                    f" Best guess: “{g['answer']}” (score {g['score']:.2f})." for g in guesses
                )
            )
        rows.append(_format_row("td", [name, *cells]))
        sections.append(f"<h3>{_escape(name)}</h3>{details}")
    header = _format_row("th", ["Preset", "Answer", "Score", "Time"])
    table = f"<table><caption>{_escape(question)}</caption>{header}{''.join(rows)}</table>"
    return table + format_paragraph(_SCORE_NOTE) + "".join(sections)


def format_paragraph(text: str) -> str:
    return f"<p>{_escape(text)}</p>"


def _find_answers(model: Any, question: str, source: Document | DocumentIndex) -> list[Any]:
    """If the first answer is empty, the second is the best guess."""
    if isinstance(source, DocumentIndex):
        return source.answer(question, model, top_k=2)
    allow_no_answer = model.no_answer_threshold is not None
    return model.answer(question, source.text, top_k=2, allow_no_answer=allow_no_answer)


def _explain_answer(
    model: Any, question: str, source: Document | DocumentIndex, answer: Mapping[str, Any]
) -> str:
    if isinstance(source, DocumentIndex):
        position = f"page {answer['page']}" if answer["page"] else f"line {answer['line']}"
        explanation = model.explain(question, answer["context"])
        explanation = dataclasses.replace(explanation, answer=answer)
        return format_paragraph(f"{Path(answer['file']).name}, {position}") + explanation.to_html()
    page = source.source_map.get_location(answer["start"])["page"]
    location = format_paragraph(f"Page {page}") if page else ""
    return location + model.explain(question, source.text).to_html()


def _format_row(tag: str, cells: list[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{_escape(cell)}</{tag}>" for cell in cells) + "</tr>"


def _escape(text: str) -> str:
    return html.escape(replace_unprintable(text))
