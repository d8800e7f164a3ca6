"""Exports of Label Studio, doccano and Haystack's annotation tool, and MRQA."""

import json

import pandas
import pytest

from keras_qa import data
from keras_qa.evaluation.squad_metrics import compute_metrics

QUESTION, TEXT = "Where does Eva work?", "Lima is dry. Eva works in Lima\nNorte."
SPAN = {"start": 26, "end": 30, "text": "Lima", "labels": ["Answer"]}
ROW = {"id": 4, "text": TEXT, "question": QUESTION}
FLAT_TASK = ROW | {"annotator": 1, "annotation_id": 9}


def make_result(value, name="answer", type="labels"):
    return {"from_name": name, "to_name": "text", "type": type, "value": value}


def make_task(*results, **fields):
    skipped = {"was_cancelled": True, "result": [make_result(SPAN | {"start": 0, "end": 4})]}
    annotations = [skipped, {"was_cancelled": False, "result": list(results)}]
    task_data = {"text": TEXT, "question": QUESTION}
    return {"id": 4, "data": task_data, "annotations": annotations} | fields


def make_haystack_export(text, category):
    answer = {"answer_id": 1, "text": text, "answer_start": 26, "answer_category": category}
    question = {"id": 4, "question": QUESTION, "answers": [answer], "is_impossible": False}
    return {"data": [{"paragraphs": [{"document_id": 2, "context": TEXT, "qas": [question]}]}]}


def make_mrqa_row(**fields):
    return {"context": TEXT, "qas": [{"qid": "4", "question": QUESTION, **fields}]}


def read_example(tmp_path, content, columns=None):
    (tmp_path / "a.json").write_text(json.dumps(content))
    (example,) = data.read(tmp_path / "a.json", columns=columns)
    return example


EXPORTS = {
    "label studio": [make_task(make_result(SPAN), {"type": "relation", "from_id": "a"})],
    "label studio, other tag": [make_task(make_result(SPAN, "span"))],
    "label studio, no text": [make_task(make_result({"start": 26, "end": 30}))],
    "label studio, typed question": make_task(
        make_result(SPAN),
        make_result({"text": [QUESTION]}, "question", "textarea"),
        data={"text": TEXT},
    ),
    "label studio, offsets as text": [make_task(make_result({"start": "26", "end": 30.0}))],
    "label studio min": [FLAT_TASK | {"answer": [SPAN]}],
    "label studio min, label": [FLAT_TASK | {"label": [SPAN]}],
    "doccano": ROW | {"label": [[26, 30, "ANSWER"]], "Comments": []},
    "doccano relations": ROW | {"entities": [{"label": "A", "start_offset": 26, "end_offset": 30}]},
    "doccano meta": {"id": 4, "text": TEXT, "meta": ROW, "labels": [[26, 30, "ANSWER"]]},
    "haystack": make_haystack_export("Lima", "SHORT"),
    "mrqa": make_mrqa_row(detected_answers=[{"text": "lima, Peru", "char_spans": [[26, 29]]}]),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_read_finds_the_annotated_occurrence(tmp_path, name):
    assert read_example(tmp_path, EXPORTS[name]) == data.Example(
        QUESTION, TEXT, (("Lima", 26),), id="4"
    )


@pytest.mark.parametrize(
    "row",
    [
        FLAT_TASK | {"answer": json.dumps([SPAN])},
        ROW | {"context": TEXT, "text": "Lima", "answer_start": 26, "answer_category": "SHORT"},
    ],
    ids=["label studio", "haystack"],
)
def test_read_parses_csv_exports(tmp_path, row):
    pandas.DataFrame([row]).to_csv(tmp_path / "a.csv", index=False)
    assert data.read(tmp_path / "a.csv")[0].answers == (("Lima", 26),)


@pytest.mark.parametrize(
    "content, columns",
    [
        (make_task(predictions=[{"result": [make_result(SPAN)]}]), None),
        (FLAT_TASK, {"context": "text", "answer": "span"}),
        (ROW | {"label": []}, {"context": "text", "answer": "label"}),
        (make_haystack_export("", "YES"), None),
        (make_mrqa_row(), None),
    ],
)
def test_read_leaves_a_task_without_a_span_unlabelled(tmp_path, content, columns):
    assert read_example(tmp_path, content, columns) == data.Example(QUESTION, TEXT, id="4")


@pytest.mark.parametrize(
    "content",
    [
        make_haystack_export("", "NOT_GIVEN"),
        make_haystack_export("", None),
        {"question": QUESTION, "context": TEXT, "text": "", "answer_category": "NOT_GIVEN"},
        make_task(make_result({"choices": ["Yes"]}, "is_impossible", "choices")),
    ],
)
def test_read_marks_an_annotated_absence_as_unanswerable(tmp_path, content):
    example = read_example(tmp_path, content)
    assert example.is_impossible
    assert compute_metrics([example], [""]) == {"exact_match": 100, "f1": 100, "total": 1}


def test_read_restores_the_line_breaks_of_a_label_studio_span(tmp_path):
    task = make_task(make_result({"start": 26, "end": 36, "text": "Lima\\nNorte"}))
    assert read_example(tmp_path, task).answers == (("Lima\nNorte", 26),)


@pytest.mark.parametrize("span", [[8, 12], [6, 10]], ids=["utf-16", "code points"])
def test_read_converts_doccano_offsets_after_emoji(tmp_path, span):
    row = ROW | {"text": "😀😀 In Lima today", "label": [[*span, "ANSWER"]]}
    assert read_example(tmp_path, row).answers == (("Lima", 6),)


@pytest.mark.parametrize(
    "content, message",
    [
        (ROW | {"label": [[26, 300, "ANSWER"]]}, "line 1: the answer span from 26 to 300"),
        (make_task(annotations=[1]), '"annotations" must be a list of objects'),
        (make_mrqa_row(detected_answers=[], answers=None), '"answers" must be a list'),
    ],
)
def test_read_names_the_cause_of_a_bad_export(tmp_path, content, message):
    with pytest.raises(ValueError, match=message):
        read_example(tmp_path, content)
