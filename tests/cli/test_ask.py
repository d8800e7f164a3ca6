import io
import json
import logging
import re
import sys

import pytest

from keras_qa.cli import main
from tests.factories import FACT, FILLER, QUESTION
from tests.retrieval.factories import write_files, write_pdf, write_word

ASK = "ask", "--question", QUESTION
ASK_UNANSWERABLE = "ask", "--question", "What do penguins eat?"


@pytest.fixture
def run_command(capsys, tmp_path, monkeypatch):
    """Runs a command next to the directory `docs`. Returns the exit status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logging.getLogger("keras_qa"), "propagate", True)
    monkeypatch.setattr(logging.getLogger("keras_qa"), "handlers", [])
    files = {"docs/farm.txt": FILLER, "docs/coast.md": f"# Farms\n{FILLER}\n\n# Coast\n\n{FACT}"}
    write_files(tmp_path, files)

    def run_command(*arguments):
        try:
            main(list(arguments))
        except SystemExit as exit:
            return exit.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run_command


@pytest.mark.parametrize("source", [("--context", FACT), ("--file", "docs")], ids=["text", "files"])
def test_ask_without_answer_exits_1_with_best_guess(run_command, source):
    status, output, error = run_command(*ASK_UNANSWERABLE, *source)
    assert (status, output) == (1, "")
    guess = re.fullmatch(r'No answer found\. Best guess: "(.+)" \(score .+\n', error)[1]
    status, output, error = run_command(*ASK_UNANSWERABLE, *source, "--force_answer")
    assert (status, output.splitlines()[0], error) == (0, guess, "")
    assert run_command(*ASK_UNANSWERABLE, *source, "--allow_no_answer") == (0, "\n", "")
    status, output, _ = run_command(*ASK_UNANSWERABLE, *source, "--json")
    assert (status, json.loads(output)["answer"]) == (1, "")


def test_ask_directory_names_and_skips_unreadable_file(run_command, tmp_path):
    write_files(tmp_path, {"docs/binary.txt": b"\xff\xfe\xfd"})
    status, output, error = run_command(*ASK, "--file", "docs")
    assert (status, output) == (0, f"Margaret Olsen\n    docs/coast.md:6: {FACT}\n")
    assert error.startswith("Skipped: ") and "binary.txt" in error


def test_ask_several_files_reports_offsets_into_the_file(run_command, tmp_path):
    _, output, _ = run_command(*ASK, "--file", "docs/farm.txt", "./docs/coast.md", "--json")
    answer = json.loads(output)
    assert (answer["file"], answer["line"], answer["sentence"]) == ("./docs/coast.md", 6, FACT)
    text = (tmp_path / answer["file"]).read_text()
    assert text[answer["start"] : answer["end"]] == "Margaret Olsen"


@pytest.mark.parametrize("other_files", [[], ["docs/farm.txt"]], ids=["alone", "with_file"])
def test_ask_reads_standard_input(run_command, monkeypatch, other_files):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"\n{FACT}".encode("utf-8-sig"))))
    expected = f"Margaret Olsen\n    -:2: {FACT}\n"
    assert run_command(*ASK, "--file", "-", *other_files) == (0, expected, "")


def test_ask_pdf_prints_page(run_command, tmp_path):
    write_pdf(tmp_path / "a.pdf", [FILLER, FACT])
    assert run_command(*ASK, "--file", "a.pdf")[1] == f"Margaret Olsen\n    a.pdf, page 2: {FACT}\n"


def test_index_then_ask(run_command, tmp_path):
    for counts in ("2 indexed, 0 unchanged", "0 indexed, 2 unchanged"):
        status, output, error = run_command("index", "docs", "--output", "i")
        assert (status, output) == (0, "i\n") and "Indexing" in error and counts in error
    expected = f"Margaret Olsen\n    {tmp_path}/docs/coast.md:6: {FACT}\n"
    assert run_command(*ASK, "--index", "i") == (0, expected, "")
    (answer,) = json.loads(run_command(*ASK, "--index", "i", "--top_k", "1", "--json")[1])
    assert answer["context"][answer["start"] : answer["end"]] == "Margaret Olsen"


def test_explain_reads_word_file(run_command, default_model, monkeypatch, tmp_path):
    monkeypatch.setattr("keras_qa.cli.shared.load_model", lambda preset: default_model)
    monkeypatch.setattr(default_model, "run_eagerly", False)  # restored after the command
    write_word(tmp_path / "a.docx")
    run_command("explain", "--question", QUESTION, "--file", "a.docx", "--output", "a.html")
    assert ">Margaret Olsen</mark>" in (tmp_path / "a.html").read_text()


@pytest.mark.parametrize(
    "command, cause",
    [
        ("ask --question Q --index missing", "missing is not an index"),
        ("ask --question Q --index docs", "docs is not an index"),
        ("ask --question Q --file empty", "No readable document in empty"),
        ("ask --question Q --file docs --top_k 0", "top_k=0"),
        ("ask --question Q --context C --force_answer --allow_no_answer", "not allowed with"),
        ("explain --question Q --context C --output page.html", "pass --overwrite"),
        ("index missing --output i", "missing: No such file"),
        ("index docs --output docs", "contains other files"),
    ],
)
def test_usage_error_exits_2_and_writes_nothing(run_command, tmp_path, command, cause):
    (tmp_path / "empty").mkdir()
    (tmp_path / "page.html").write_text("<title>keras_qa</title>")
    paths = set(tmp_path.rglob("*"))
    status, output, error = run_command(*command.split())
    assert (status, output, error.count("\n")) == (2, "", 1) and cause in error
    assert set(tmp_path.rglob("*")) == paths
