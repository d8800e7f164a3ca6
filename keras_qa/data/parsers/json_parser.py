"""Parses JSON: the nested layouts of SQuAD, MRQA and annotation tools, and flat objects."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, TextIO

from keras_qa.data.example import Example
from keras_qa.data.parsers import annotation_tools
from keras_qa.data.parsers.annotation_tools import get_objects
from keras_qa.data.parsers.columns import ColumnMapping
from keras_qa.data.parsers.literals import JsonFloat
from keras_qa.data.parsers.records import Record

_VALUE_START = re.compile(r"[^ \t\n\r]")


def parse_json_records(file: TextIO, columns: ColumnMapping) -> Iterator[Record]:
    """Parses one JSON value, or one on each line."""
    text, decoder = file.read(), json.JSONDecoder(parse_float=JsonFloat)
    line, position, end = 1, 0, 0
    while start := _VALUE_START.search(text, end):
        line, position = line + text.count("\n", position, start.start()), start.start()
        try:
            value, end = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise ValueError(f"line {error.lineno}: not valid JSON ({error.msg}).") from None
        yield from _iterate_records(value, f"line {line}", columns)


def to_squad_dict(examples: Sequence[Example]) -> dict[str, Any]:
    """Returns `examples` in SQuAD's layout, in their order."""
    articles: list[dict[str, Any]] = []
    for example in examples:
        if not articles or articles[-1]["title"] != example.title:
            articles.append({"title": example.title, "paragraphs": []})
        paragraphs = articles[-1]["paragraphs"]
        if not paragraphs or paragraphs[-1]["context"] != example.context:
            paragraphs.append({"context": example.context, "qas": []})
        answers = [{"text": text, "answer_start": start} for text, start in example.answers]
        fields: dict[str, Any] = {"id": example.id, "question": example.question}
        fields |= {"answers": answers, "is_impossible": example.is_impossible}
        if example.soft_labels is not None:
            fields["soft_labels"] = example.soft_labels._asdict()
        paragraphs[-1]["qas"].append(fields)
    return {"version": "v2.0", "data": articles}


def _iterate_records(value: Any, location: str, columns: ColumnMapping) -> Iterator[Record]:
    def is_container(key: str) -> bool:
        # A flat row may have a column with the name of a container.
        return key in value and len(columns.find_text_columns(value)) < 2

    if isinstance(value, list):
        for i, item in enumerate(value):
            yield from _iterate_records(item, f"[{i}]", columns)
    elif not isinstance(value, dict):
        raise ValueError(f"{location}: expected an object, not {value!r:.40}.")
    elif is_container("data") and annotation_tools.is_label_studio_task(value):
        yield Record(location, annotation_tools.flatten_label_studio_task(value, location))
    elif annotation_tools.is_doccano_row(value):
        yield Record(location, annotation_tools.flatten_doccano_row(value))
    elif is_container("data") and isinstance(value["data"], list):
        # A row that lacks one of its text columns must be reported, not skipped.
        if not value["data"] and columns.find_text_columns(value):
            yield Record(location, value)
        for i, item in enumerate(value["data"]):
            yield from _iterate_records(item, f"data[{i}]", columns)
    elif is_container("paragraphs"):
        for i, paragraph in enumerate(get_objects(value, "paragraphs", location)):
            paragraph = {"title": value.get("title")} | paragraph
            yield from _iterate_questions(paragraph, f"{location}.paragraphs[{i}]")
    elif is_container("qas"):
        yield from _iterate_questions(value, location)
    elif set(value) != {"header"}:  # MRQA's first line
        yield Record(location, value)


def _iterate_questions(paragraph: dict[str, Any], location: str) -> Iterator[Record]:
    shared = {name: value for name, value in paragraph.items() if name in ("title", "context")}
    for i, question in enumerate(get_objects(paragraph, "qas", location)):
        question_location = f"{location}.qas[{i}]"
        # Here an empty list does not mean "unanswerable": test sets have empty lists of answers.
        fields = {"is_impossible": False} | shared | question
        if "qid" in question and ("detected_answers" in question or "id" not in question):
            fields["id"] = question["qid"]
        if "detected_answers" in question:
            fields["answers"] = annotation_tools.get_mrqa_answers(
                question, fields.get("context"), question_location
            )
        yield Record(question_location, fields)
