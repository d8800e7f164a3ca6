import functools
import gzip
import hashlib
import http.server
import json
import subprocess
import sys
import threading
import zipfile

import pytest

from keras_qa import data
from keras_qa.data import GoldAnswer, downloads
from keras_qa.data.parsers.json_parser import to_squad_dict
from keras_qa.pretrained.word_vectors import read_word_vectors
from tests import factories


def format_squad_question(**fields):
    paragraph = {"context": "one two one", "qas": [{"question": "Q?", **fields}]}
    return json.dumps({"data": [{"paragraphs": [paragraph]}]})


@pytest.mark.parametrize(
    "name, encode",
    [
        ("a.json", str.encode),
        ("bom.json", lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")),
        ("A.JSON.GZ", lambda text: gzip.compress(text.encode())),
    ],
)
def test_read_round_trips_squad_json(tmp_path, name, encode):
    (tmp_path / name).write_bytes(
        encode(json.dumps(to_squad_dict(factories.make_examples()), indent=1))
    )
    assert data.read(tmp_path / name) == factories.make_examples()


@pytest.mark.parametrize(
    "answer, expected",
    [
        ({"text": "one", "answer_start": 8}, ("one", 8)),
        ({"text": "one", "answer_start": 9}, ("one", 8)),
        ({"text": " two ", "answer_start": 3}, ("two", 4)),
        ({"text": "one", "answer_start": "8.0"}, ("one", 8)),
        ({"text": "one", "answer_start": float("nan")}, ("one", 0)),
        ({"text": "one", "answer_start": "0.8E+01"}, ("one", 8)),
        ({"text": "one"}, ("one", 0)),
        ({"text": "TWO  one"}, ("two one", 4)),
        ({"text": "three", "answer_start": -1}, ("three", None)),
    ],
)
def test_read_repairs_or_drops_offsets(tmp_path, answer, expected):
    (tmp_path / "a.json").write_text(format_squad_question(answers=[answer], id=7))
    (example,) = data.read(tmp_path / "a.json")
    assert example.answers == (GoldAnswer(*expected),) and example.id == "7"


@pytest.mark.parametrize(
    "name, content, message",
    [
        ("a.json", b'{"data": [', "line 1: not valid JSON"),
        ("a.json", b"[5]", "expected an object"),
        ("a.json", b'{"data": []}', "no questions"),
        (
            "a.json",
            format_squad_question(question=[5]).encode(),
            r"qas\[0\]: the question must be text",
        ),
        ("a.json", format_squad_question(answers=[{}]).encode(), 'an answer has no "text"'),
        ("a.json", '{"é": 1}'.encode("cp1252"), "not UTF-8"),
        ("a.json.gz", gzip.compress(b"{}" * 99, mtime=0)[:-9], "not a valid gzip"),
    ],
)
def test_read_names_the_cause_of_a_bad_file(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        data.read(tmp_path / name)


@pytest.mark.parametrize(
    "name, questions, unanswerable, not_found",
    [
        ("squad-train-v1.1", 87_599, 0, 0),
        ("squad-dev-v2.0", 11_873, 5_945, 0),
        ("squad-dev-v1.1", 10_570, 0, 0),
        ("other/addsent", 3_560, 0, 0),
        ("other/drcd-dev", 3_524, 0, 0),
        ("other/xquad-en", 1_190, 0, 0),
        ("other/covid-qa-200423", 1_380, 0, 0),
        ("other/cmrc2018-dev", 3_219, 0, 187),
    ],
)
def test_read_parses_public_data_sets(real_data, name, questions, unanswerable, not_found):
    examples = data.read(real_data / f"{name}.json.gz")
    assert (len(examples), sum(e.is_impossible for e in examples)) == (questions, unanswerable)
    answers = [(e.context, *answer) for e in examples for answer in e.answers]
    assert sum(start is None for _, _, start in answers) == not_found
    assert all(c.startswith(text, start) for c, text, start in answers if start is not None)


@pytest.fixture
def http_server_url(tmp_path, monkeypatch):
    """The loopback URL of a directory, and an empty download cache."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    monkeypatch.setattr("pooch.os_cache", lambda name: tmp_path / "cache")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_read_downloads_verifies_and_caches_squad(http_server_url, tmp_path, monkeypatch):
    file = factories.write_squad(tmp_path / "dev-v1.1.json", factories.make_examples())
    monkeypatch.setattr(downloads, "SQUAD_URL", http_server_url)
    with pytest.raises(ValueError, match="SHA256"):
        data.read("squad", "dev")
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    monkeypatch.setitem(downloads.SQUAD_SHA256, file.name, digest)
    assert data.read("squad", "dev") == factories.make_examples()
    file.unlink()
    assert data.read("squad", "dev") == factories.make_examples()
    with pytest.raises(OSError, match=r"Could not download .*train-v2\.0"):
        data.read("squad_v2")


def test_glove_is_verified_and_read_from_its_archive(http_server_url, tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "glove.zip", "w") as archive:
        archive.writestr("glove.840B.300d.txt", "the 1 2\nof 3 4\n")
    content = (tmp_path / "glove.zip").read_bytes()
    monkeypatch.setattr(downloads, "GLOVE_URL", http_server_url + "glove.zip")
    with pytest.raises(ValueError, match="SHA256"):
        read_word_vectors()
    monkeypatch.setattr(downloads, "GLOVE_SHA256", hashlib.sha256(content).hexdigest())
    assert read_word_vectors()[0] == ["the", "of"]
    (cached,) = (tmp_path / "cache").iterdir()
    cached.write_bytes(content[:50])
    assert read_word_vectors()[0] == ["the", "of"]


@pytest.mark.parametrize(
    "text, context, expected_start, expected",
    [
        ("caf\u00e9", "a cafe\u0301", None, ("cafe\u0301", 2)),
        ("one", "someone won one", None, ("one", 12)),
        ("one", "someone won one", 4, ("one", 4)),
        ("vaccine", "Two vaccines", 5, ("vaccine", 4)),
        ("flu vaccine", "Two flu vaccines", None, ("flu vaccine", 4)),
        ("5", "Not 3.5, 5,000 or 55, but 5kg", None, ("5", 26)),
        ("서울", "민수는 서울에서 살았다.", None, ("서울", 4)),
        ("NA", "Nancy and Anna ran.", None, ("NA", None)),
        ("None", "Nonetheless Ann ran.", None, ("None", None)),
        ("nan", "Financial news.", 0, ("nan", None)),
        ("да", "когда", None, ("да", None)),
        ("-", "Ann ran - fast.", None, ("-", None)),
    ],
)
def test_locate_answer(text, context, expected_start, expected):
    assert GoldAnswer.locate(text, context, expected_start) == expected


def test_read_imports_no_library_that_a_csv_file_does_not_need(tmp_path):
    (tmp_path / "a.csv").write_text("question,context\nWho?,Ann ran.")
    script = (
        "import sys, keras_qa.presets, keras_qa.evaluation.predictions, keras_qa.data;"
        "keras_qa.data.read(sys.argv[1]); print(*sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.csv"], text=True)
    heavy = {"tensorflow", "keras", "h5py", "pandas", "pyarrow", "openpyxl", "pooch", "tantivy"}
    assert "keras_qa.data" in output.split() and not heavy & set(output.split())
