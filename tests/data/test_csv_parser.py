"""Flat sources: tables, JSON Lines, dicts and data frames."""

import csv
import gzip
import io
import json
import logging

import pandas
import pytest

from keras_qa import data
from keras_qa.data import Example, GoldAnswer

CONTEXT = 'In 1874, "Café Olsen" opened; it closed\nin 1902.'
ROWS = [
    {"id": "7", "question": "What opened?", "context": CONTEXT, "answer": "Café Olsen"},
    {"id": "7", "question": "When did it close?", "context": CONTEXT, "answer": "1902"},
]
EXPECTED = [
    Example("What opened?", CONTEXT, (GoldAnswer("Café Olsen", 10),), id="7"),
    Example("When did it close?", CONTEXT, (GoldAnswer("1902", 43),), id="7"),
]


def format_table(separator=",", header=tuple(ROWS[0])):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, lineterminator="\n")
    writer.writerows([header, *(row.values() for row in ROWS)])
    return file.getvalue()


def write_and_read(tmp_path, name, content, **kwargs):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return data.read(tmp_path / name, **kwargs)


FILE_VARIANTS = {
    "plain.csv": format_table(),
    "bom.CSV": format_table().encode("utf-8-sig"),
    "semicolons.csv": "sep=;\n" + format_table(";"),
    "tabs.tsv.gz": gzip.compress(format_table("\t").encode()),
    "windows.csv": format_table().replace("\n", "\r\n"),
    "title.csv": "Questions, spring 2026,,\n\n" + format_table(),
    "empty_rows.csv": format_table().replace("\n7", "\n,,,\n\n7") + " ,,,\n",
    "total.csv": format_table() + "Total,,,2\n",
    "header_case.csv": format_table(header=(" ID", "QUESTION", "Context ", "Answer")),
    "flat.jsonl": "\n\n".join(map(json.dumps, ROWS)),
    "list.json": json.dumps([row | {"id": 7} for row in ROWS], indent=1),
}


@pytest.mark.parametrize("name", FILE_VARIANTS)
def test_read_gives_the_same_examples_for_file_variants(tmp_path, name):
    assert write_and_read(tmp_path, name, FILE_VARIANTS[name]) == EXPECTED


def test_read_accepts_dicts_and_data_frames():
    assert data.read(ROWS) == data.read(iter(ROWS)) == data.read(pandas.DataFrame(ROWS)) == EXPECTED
    years = pandas.DataFrame({"question": "When?", "context": CONTEXT, "answer": [1902, None]})
    assert [(e.id, e.answers) for e in data.read(years)] == [("0", EXPECTED[1].answers), ("1", ())]


@pytest.mark.parametrize(
    "answers",
    [
        {"text": ["one", "two"], "answer_start": [8, 4]},
        [{"text": "one", "answer_start": 8}, "two"],
        '{"text": ["one", "two"], "answer_start": [8, 4]}',
        "{'text': array(['one', 'two'], dtype=object), 'answer_start': array([8, 4], dtype=int32)}",
        "[{'text': 'one', 'answer_start': 8}\n {'text': 'two', 'answer_start': np.int64(4)}]",
    ],
    ids=["hugging face", "squad", "json in a cell", "numpy in a cell", "numpy array of dicts"],
)
def test_read_parses_lists_of_answers(answers):
    (example,) = data.read([{"question": "Q?", "context": "one two one", "answers": answers}])
    assert example.answers == (("one", 8), ("two", 4))


def test_read_marks_unanswerable_by_flag_or_empty_list():
    labels = [
        {"answers": {"text": []}},
        {"is_impossible": "TRUE"},
        {"answer": ""},
        {"answer": "[1]"},
    ]
    examples = data.read([{"question": "Q?", "context": "See [1]."} | label for label in labels])
    assert [e.is_impossible for e in examples] == [True, True, False, False]
    assert examples[3].spans == [(4, 7)]


def test_read_maps_columns_and_accepts_long_cells(tmp_path):
    content = f"Q,context,Review Text,answer\nWho?,ignored,{'la ' * 100_000}Ann,Ann\n"
    (example,) = write_and_read(
        tmp_path, "a.csv", content, columns={"question": "q", "context": "review text"}
    )
    assert example.spans == [(300_000, 300_003)]


def test_context_file_must_be_inside_the_table_directory(tmp_path):
    (tmp_path / "set" / "texts").mkdir(parents=True)
    (tmp_path / "set" / "texts" / "a.txt").write_text("Ann ran.")
    (tmp_path / "secret.txt").write_text("Not for the table.")
    (tmp_path / "set" / "link.txt").symlink_to(tmp_path / "secret.txt")
    (example,) = write_and_read(tmp_path, "set/a.csv", "question,context_file\nWho?,texts\\a.txt")
    assert example.context == "Ann ran."
    for name in ("../secret.txt", tmp_path / "secret.txt", "link.txt"):
        with pytest.raises(ValueError, match=r"line 2: the context_file .* is not under"):
            write_and_read(tmp_path, "set/a.csv", f"question,context_file\nWho?,{name}")


@pytest.mark.parametrize(
    "name, content, message",
    [
        ("a.csv", format_table().encode("cp1252"), "line 2, is not UTF-8"),
        ("a.csv", format_table().encode("utf-16"), "line 1, is not UTF-8"),
        ("a.csv", "question,text\nQ,T", r"no header.*Found: \['question', 'text'\]"),
        (
            "a.csv",
            "question,context\nWho?,Ann, Bob",
            "line 2: the header has 2 cells, and this row 3",
        ),
        ("a.csv", format_table() + "Total\n", "line 6: the header has 4 cells, and this row 1"),
        ("a.csv", 'question,context\nQ,C\nQ,"Ann\nQ,C', "line 3: unterminated"),
        ("a.csv", "Question,question,context\nQ,Q,C", "both name the question"),
        ("a.jsonl", json.dumps(ROWS[0]) + '\n{"question": "Q"}', "line 2: It needs the columns"),
        ("a.jsonl", json.dumps(ROWS[0]) + '\n{"question"', "line 2: not valid JSON"),
        ("a.ods", b"PK", "Save other spreadsheets as .xlsx"),
        ("a.tsv", 'question\tcontext\nQ\t"Go\nQ\tC\nQ\t15"\n', "line 2: a quote .* to line 4"),
        ("a.csv", 'question,context\nA?,C\nB?,"Go\nC?,15"\n', "line 3: a quote .* to line 4"),
        ("a.csv", "question,context,answers\nQ,C,\"{'a', []}\"", "line 2: the cell starts as"),
        ("a.json", "[" * 5000 + "]" * 5000, "nested too deeply"),
        ("a.jsonl", '{"question": "Q", "data": []}', "line 1: It needs the columns"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_read_error_names_file_line_and_cause(tmp_path, name, content, message):
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        write_and_read(tmp_path, name, content)


def test_read_logs_one_summary_of_label_problems(caplog):
    labels = [("Ann", 0), ("Ann", 2), ("Bob", 0), ("", None), (" ran", 3)]
    rows = [
        {"question": "Q", "context": "Ann ran", "answer": a, "answer_start": s} for a, s in labels
    ]
    with caplog.at_level(logging.WARNING, "keras_qa"):
        assert [e.spans for e in data.read(rows)] == [[(0, 3)], [(0, 3)], [], [], [(4, 7)]]
    (summary,) = caplog.messages
    assert summary.splitlines()[1:] == [
        "  in 2, an offset or the space around an answer was repaired: row 1, row 4",
        "  in 1, the answer is not in the context, so training leaves them out: row 2",
        "  in 1, there is no answer: row 3",
    ]


def test_read_parses_public_flat_files(real_data):
    other = real_data / "other"
    assert data.read(other / "addonesent-hf.jsonl.gz") == data.read(other / "addonesent.json.gz")
    mrqa = data.read(other / "mrqa-squad-dev.jsonl.gz")
    assert len(mrqa) == 10_507 and all(example.spans for example in mrqa)
    columns = {"context": "review", "answer": "human_ans_spans", "id": "q_review_id"}
    reviews = data.read(other / "subjqa-electronics-test.csv.gz", columns=columns)
    assert (len(reviews), len({example.id for example in reviews})) == (718, 358)
    assert sum(example.answers[0].text == "ANSWERNOTFOUND" for example in reviews) == 383


@pytest.mark.parametrize("column", ["answer", "answers"])
@pytest.mark.parametrize(
    "cell", ["['Ann Lee' 'Ann']", """["Ann Lee"\n 'Ann']""", "[np.str_('Ann Lee'), 'Ann']"]
)
def test_read_separates_the_items_of_a_printed_array(column, cell):
    row = {"question": "Q?", "context": "Ann Lee met Ann Lee.", "answer_start": "[12 12]"}
    assert data.read([row | {column: cell}])[0].answers == (("Ann Lee", 12), ("Ann", 12))


def test_read_keeps_a_multiline_field_whose_lines_have_as_many_commas_as_a_row(tmp_path):
    content = 'question,context,answer\nWho?,"Ann, who ran\nfast, won.",Ann\n'
    assert write_and_read(tmp_path, "a.csv", content)[0].context == "Ann, who ran\nfast, won."


@pytest.mark.parametrize("key", ["data", "paragraphs", "qas"])
def test_read_keeps_a_row_with_the_key_of_a_container(tmp_path, key):
    content = "\n".join(json.dumps(row | {key: []}) for row in ROWS)
    assert write_and_read(tmp_path, "a.jsonl", content) == EXPECTED


@pytest.mark.parametrize(
    "number, context, expected",
    [
        ("3.10", "After 3.1 came 3.10.", ("3.10", 15)),
        ("2.0", "In 2 days Web 2.0 came.", ("2.0", 14)),
        ("1902.0", "It closed in 1902.", ("1902", 13)),
        ('"1902.0"', "It closed in 1902.", ("1902", 13)),
        ("1500", "It costs 1,500 euros.", ("1,500", 9)),
        ("7.25", "Seven.", ("7.25", None)),
    ],
)
def test_read_finds_a_numeric_answer_as_the_context_spells_it(tmp_path, number, context, expected):
    content = f'{{"question": "Q?", "context": "{context}", "answer": {number}}}'
    assert write_and_read(tmp_path, "a.jsonl", content)[0].answers == (expected,)


def test_context_file_gives_the_text_of_a_word_document(tmp_path):
    document = pytest.importorskip("docx").Document()
    document.add_paragraph("Then Ann ran.")
    document.save(tmp_path / "a.docx")
    (example,) = write_and_read(tmp_path, "a.csv", "question,context_file,answer\nWho?,a.docx,Ann")
    assert (example.context.strip(), example.spans) == ("Then Ann ran.", [(5, 8)])
