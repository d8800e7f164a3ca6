import concurrent.futures
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from keras_qa.retrieval import DocumentIndex, UpdateSummary, load_document, updating
from tests.retrieval.factories import FACT, FILLER, QUESTION, NameReader, write_files, write_pdf

OTHER_FACT = FACT.replace("Margaret Olsen", "Tom Reilly")


@pytest.fixture
def documents(tmp_path):
    files = {f"other/{n}.txt": f"{FILLER} Barn {n} was painted by Ann Lee." for n in range(12)}
    files["coast.md"] = f"# Coast\n\n{FILLER}\n\n## Lights\n\n{FILLER} {FACT}\n"
    return write_files(tmp_path / "documents", files)


@pytest.fixture
def index(documents, tmp_path):
    index = DocumentIndex(tmp_path / "index")
    assert index.update([documents]) == UpdateSummary(indexed=13)
    return index


def list_answers(index, question=QUESTION):
    return [answer["answer"] for answer in index.answer(question, NameReader(), top_k=5)]


def test_answer_has_file_line_sentence_and_offsets(index, documents, tmp_path):
    reader = NameReader()
    answer = DocumentIndex(tmp_path / "index").answer(question=QUESTION, reader=reader)
    path = documents / "coast.md"
    assert (answer["file"], answer["line"], answer["page"]) == (str(path), 7, None)
    assert answer["answer"] == answer["context"][answer["start"] : answer["end"]]
    assert path.read_text()[answer["offset"] + answer["start"] :].startswith("Margaret Olsen")
    assert answer["sentence"] == FACT and 0.5 < answer["score"] <= 1
    assert reader.contexts[0].startswith("coast > Coast > Lights\n")
    assert json.loads(json.dumps(answer)) == answer == index.answer(QUESTION, reader, top_k=3)[0]


def test_answer_from_pdf_has_page(tmp_path):
    index = DocumentIndex(tmp_path / "index")
    index.update(write_pdf(tmp_path / "a.pdf", [FILLER, FACT]))
    answer = index.answer(QUESTION, NameReader())
    assert (answer["answer"], answer["line"], answer["page"]) == ("Margaret Olsen", None, 2)


def test_answer_is_empty_below_threshold_unless_forced(index):
    question, reader = "Which penguins eat krill near the ferry?", NameReader(score=0.001)
    empty, guess = index.answer(question, reader, top_k=2)
    assert (empty["answer"], empty["file"], empty["score"]) == ("", None, 1 - guess["score"])
    assert index.answer(question, reader, allow_no_answer=False) == guess
    assert index.answer("", reader, allow_no_answer=False)["answer"] == ""


def test_answer_reads_copies_of_a_passage_once(index, documents):
    write_files(documents, {f"copy{n}.txt": OTHER_FACT for n in range(12)})
    index.update(documents)
    reader = NameReader()
    index.answer(QUESTION, reader)
    assert len(reader.contexts) == 2


def test_answer_reads_small_collection_without_shared_terms(tmp_path):
    index = DocumentIndex(tmp_path / "index")
    assert index.answer(QUESTION, NameReader())["answer"] == ""
    index.update(write_files(tmp_path / "documents", {"a.txt": FACT, "empty.txt": ""}))
    assert index.answer("Who?", NameReader(), allow_no_answer=False)["answer"] == "Margaret Olsen"


@pytest.mark.parametrize(
    "question",
    ['"Skerry', "-Skerry NOT lighthouse", "terms:(Skerry*", "Skerry^[a TO", "\0Skerry\udcff"],
    ids=ascii,
)
def test_answer_treats_query_syntax_as_text(index, question):
    assert index.answer(question, NameReader(), allow_no_answer=False)["answer"] == "Margaret Olsen"


def test_answer_retrieves_text_without_spaces(index, documents):
    index.update(write_files(documents, {"a.txt": "这座灯台的设计者 by Wei Chen"}))
    assert index.answer("谁设计了灯台", NameReader(), allow_no_answer=False)["answer"] == "Wei Chen"


@pytest.mark.parametrize(
    "arguments", [{"top_k": 0}, {"top_k": True}, {"passage_count": 10**6}, {"question": ["a"]}]
)
def test_answer_rejects_invalid_argument(index, arguments):
    with pytest.raises(ValueError, match=f"`{next(iter(arguments))}` must be"):
        index.answer(**{"question": QUESTION, "reader": NameReader()} | arguments)


def test_update_without_changes_reads_no_file(index, documents, monkeypatch, caplog):
    write_files(documents, {"binary.txt": b"\xff\xfe\xfd", "empty.txt": ""})
    skipped = index.update(documents).skipped
    assert list(skipped) == [str(documents / "binary.txt")] and "binary.txt" in caplog.text
    monkeypatch.setattr(updating, "load_document", pytest.fail)
    monkeypatch.setattr("keras_qa.retrieval.store._RECORDS_PER_PAGE", 4)
    summary = index.update([documents, documents / "other"])
    assert summary == UpdateSummary(unchanged=14, skipped=skipped)


def test_update_replaces_changed_file_with_same_size_and_mtime(index, documents):
    path = documents / "coast.md"
    status = path.stat()
    path.write_text(path.read_text().replace("Olsen", "Moore"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert index.update(documents) == UpdateSummary(indexed=1, unchanged=12)
    assert list_answers(index) == ["Margaret Moore"]


@pytest.mark.parametrize("updated_path", [".", "other", "coast.md"])
def test_update_removes_deleted_file(index, documents, updated_path):
    (documents / "coast.md").unlink()
    assert index.update(documents / updated_path).removed == 1
    assert list_answers(index) == [""]


def test_update_keeps_files_from_other_paths(index, tmp_path):
    assert index.update(write_files(tmp_path / "more", {"a.txt": OTHER_FACT})).removed == 0
    assert set(list_answers(index)) == {"Margaret Olsen", "Tom Reilly"}


def test_update_with_missing_path_raises_and_keeps_index(index, tmp_path):
    with pytest.raises(FileNotFoundError, match="missing"):
        index.update([tmp_path / "missing"])
    assert list_answers(index) == ["Margaret Olsen"]


def test_update_leaves_out_hidden_files_links_and_other_types(index, documents, tmp_path):
    outside = write_files(tmp_path / "outside", {"a.txt": OTHER_FACT})
    write_files(documents, dict.fromkeys([".a.txt", ".git/a.txt", "a.py"], OTHER_FACT))
    (documents / "link.txt").symlink_to(outside / "a.txt")
    (documents / "link").symlink_to(outside)
    (documents / "loop").symlink_to(documents)
    os.mkfifo(documents / "pipe.txt")
    assert index.update(documents) == UpdateSummary(unchanged=13)
    assert index.update(documents / "a.py").indexed == 1


def test_update_accepts_file_name_that_is_not_utf8(index, documents):
    name = os.fsdecode(b"caf\xe9.txt")
    index.update(write_files(documents, {name: "The pier was built by Eva Berg."}))
    assert index.answer("Who built the pier?", NameReader())["file"] == str(documents / name)


@pytest.mark.parametrize("error", [ImportError("no extra"), PermissionError(13, "denied")])
def test_update_retries_file_after_environment_error(index, documents, monkeypatch, error):
    def raise_error(path):
        raise error

    write_files(documents, {"new.txt": OTHER_FACT})
    with monkeypatch.context() as patch:
        patch.setattr(updating, "load_document", raise_error)
        assert list(index.update(documents).skipped) == [str(documents / "new.txt")]
    assert index.update(documents) == UpdateSummary(indexed=1, unchanged=13)


def test_update_allows_readers_and_refuses_second_writer(index, documents, tmp_path, monkeypatch):
    other = DocumentIndex(tmp_path / "index")
    seen = []

    def load_while_querying(path):
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            seen.extend(pool.map(list_answers, [index, other] * 4))
        with pytest.raises(ValueError, match="another update is running"):
            other.update(documents)
        return load_document(path)

    monkeypatch.setattr(updating, "load_document", load_while_querying)
    index.update(write_files(documents, {"coast.md": OTHER_FACT}))
    assert seen == [["Margaret Olsen"]] * 8
    assert list_answers(other) == ["Tom Reilly"]


KILLED_UPDATE = """
import os, signal, sys
from keras_qa.retrieval import DocumentIndex, load_document, updating

def load_or_kill(path):
    if path.endswith("coast.md"):
        os.kill(os.getpid(), signal.SIGKILL)
    return load_document(path)

updating.load_document, updating._COMMIT_INTERVAL_SECONDS = load_or_kill, 0
DocumentIndex(sys.argv[1]).update(sys.argv[2])
"""


def test_update_resumes_after_sigkill(index, documents, tmp_path):
    write_files(documents, {"a.txt": FILLER, "coast.md": OTHER_FACT})
    command = [sys.executable, "-c", KILLED_UPDATE, tmp_path / "index", documents]
    assert subprocess.run(command, cwd=Path(__file__).parents[2]).returncode == -signal.SIGKILL
    assert list_answers(index) == ["Margaret Olsen"]
    assert index.update(documents) == UpdateSummary(indexed=1, unchanged=13)
    assert list_answers(index) == ["Tom Reilly"]


def test_index_refuses_other_directories_and_format_versions(index, documents, tmp_path):
    with pytest.raises(ValueError, match="contains other files"):
        DocumentIndex(documents)
    with pytest.raises(ValueError, match="is not an index"):
        DocumentIndex(tmp_path / "missing", create=False)
    assert not (tmp_path / "missing").exists()
    write_files(tmp_path / "index", {"keras_qa_index.json": '{"format_version": 2}'})
    with pytest.raises(ValueError, match="format version 2; expected 1"):
        DocumentIndex(tmp_path / "index")


def test_index_directory_is_private(index, tmp_path):
    assert (tmp_path / "index").stat().st_mode & 0o777 == 0o700


def test_search_ranks_section_about_term_above_mentions(index, documents):
    text = f"# timeout\n\n{FILLER}\n\n# retries\n\n{FILLER} One timeout, two timeouts, timeout."
    index.update(write_files(documents, {"settings.md": text}))
    assert [hit.passage.section for hit in index.search("timeout").hits] == ["timeout", "retries"]
