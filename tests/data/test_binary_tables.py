"""Excel and Parquet files."""

import datetime
import sys
import zipfile
from pathlib import Path

import pytest

from keras_qa import data
from keras_qa.data import Example

openpyxl = pytest.importorskip("openpyxl")
pyarrow = pytest.importorskip("pyarrow")
parquet = pytest.importorskip("pyarrow.parquet")

HEADER = ["ID", "Question", "Context", "Answer"]
CONTEXT = "On 3 March 2020 at 9:30, Ann sold 1,500 shares at 3.10, up 25%."


def make_workbook(*rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    return workbook


def read_workbook(tmp_path, workbook):
    workbook.save(tmp_path / "a.xlsx")
    return data.read(tmp_path / "a.xlsx")


def test_excel_skips_title_rows_empty_rows_totals_and_other_sheets(tmp_path):
    rows = [["Spring questions"], [], HEADER, [7, "Who?", CONTEXT, "Ann"], [], ["Total", "", "", 1]]
    workbook = make_workbook(*rows)
    workbook.create_sheet("Notes", 0).append(["Ask Ann."])
    assert read_workbook(tmp_path, workbook) == [Example("Who?", CONTEXT, (("Ann", 25),), id="7")]


@pytest.mark.parametrize(
    "value, expected",
    [
        (datetime.datetime(2020, 3, 3), "3 March 2020"),
        (datetime.time(9, 30), "9:30"),
        (1500, "1,500"),
        (3.1, "3.10"),
        (0.25, "25%"),
    ],
)
def test_excel_typed_answer_is_found_as_the_context_spells_it(tmp_path, value, expected):
    (example,) = read_workbook(tmp_path, make_workbook(HEADER, [1, "Q?", CONTEXT, value]))
    assert example.answers == ((expected, CONTEXT.index(expected)),)


def test_excel_merged_cell_applies_to_each_of_its_rows(tmp_path):
    workbook = make_workbook(HEADER, [1, "A?", CONTEXT], [2, "B?"], [3, "C?"])
    workbook.active.merge_cells("C2:C3")
    assert [e.context for e in read_workbook(tmp_path, workbook)] == [CONTEXT, CONTEXT, ""]


def test_excel_with_two_tables_is_ambiguous_until_one_is_hidden(tmp_path):
    workbook = make_workbook(HEADER, [1, "A?", CONTEXT])
    copy = workbook.copy_worksheet(workbook.active)
    with pytest.raises(ValueError, match=r"a\.xlsx.*\['Sheet', 'Sheet Copy'\] all contain"):
        read_workbook(tmp_path, workbook)
    copy.sheet_state = "hidden"
    assert len(read_workbook(tmp_path, workbook)) == 1


def test_parquet_reads_the_hugging_face_layout(tmp_path):
    answers = [{"text": ["Ann"], "answer_start": [25]}, {"text": [], "answer_start": []}]
    columns = {"question": ["Who?", "Why?"], "context": [CONTEXT] * 2, "answers": answers}
    parquet.write_table(pyarrow.table(columns | {"image": [b"\xff", None]}), tmp_path / "a.parquet")
    assert data.read(tmp_path / "a.parquet") == [
        Example("Who?", CONTEXT, (("Ann", 25),), id="0"),
        Example("Why?", CONTEXT, id="1", is_impossible=True),
    ]


@pytest.fixture
def small_decompression_limit(monkeypatch):
    monkeypatch.setattr("keras_qa.utils.limits._MIN_DECOMPRESSION_LIMIT", 1_000_000)


def test_excel_decompression_is_limited(tmp_path, small_decompression_limit):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(2_000_000))
    with pytest.raises(ValueError, match="more than the limit of 1,000,000 bytes"):
        data.read(tmp_path / "a.xlsx")


@pytest.mark.parametrize(
    "question, row_count", [("Q?", 200_000), ("Q" * 10_000, 200)], ids=["rows", "text"]
)
def test_parquet_repetition_is_limited(tmp_path, small_decompression_limit, question, row_count):
    table = pyarrow.table({"question": [question] * row_count, "context": ["C"] * row_count})
    parquet.write_table(table, tmp_path / "a.parquet")
    with pytest.raises(ValueError, match="more than the limit of 1,000,000 bytes"):
        data.read(tmp_path / "a.parquet")


def test_parquet_repeated_context_counts_once(tmp_path, small_decompression_limit):
    table = pyarrow.table({"question": ["Q?"] * 200, "context": ["C" * 10_000] * 200})
    parquet.write_table(table, tmp_path / "a.parquet")
    assert len(data.read(tmp_path / "a.parquet")) == 200


def test_missing_library_error_names_the_extra(tmp_path, monkeypatch):
    (tmp_path / "a.xlsx").touch()
    monkeypatch.setitem(sys.modules, "keras_qa.data.parsers.excel_parser", None)
    with pytest.raises(ImportError, match='needs the extra "tables"'):
        data.read(tmp_path / "a.xlsx")


def test_parquet_with_corrupted_column_metadata_does_not_abort_the_process():
    with pytest.raises(ValueError, match=r"corrupted_metadata\.parquet, read as \.parquet"):
        data.read(Path(__file__).with_name("corrupted_metadata.parquet"))
