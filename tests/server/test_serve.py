"""`keras-qa serve` as a process."""

import base64
import http.client
import json
import re
import socket

import hypothesis
import pytest

from keras_qa import cli
from keras_qa.retrieval import DocumentIndex
from keras_qa.runtime import Predictor
from tests.factories import FACT, FILLER, QUESTION, ROOT
from tests.server.helpers import BODY, PREDICT_PATH, ROW, start_server

PRESET = "qanet_tiny_en"
PAGE = (ROOT / "docs" / "serving.md").read_text()


@pytest.fixture(scope="module")
def predictor():
    return Predictor.from_preset(PRESET)


@pytest.fixture(scope="module")
def index_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("server")
    (directory / "facts.txt").write_text(f"{FILLER}\n\nJane Austen wrote Emma in 1815.")
    DocumentIndex(directory / "index").update(directory / "facts.txt")
    return directory / "index"


@pytest.fixture(scope="module")
def client(index_directory):
    with start_server("--preset", PRESET, "--index", index_directory) as (_, client):
        yield client


def test_documented_predict_requests_equal_predictor(client, predictor):
    bodies = re.findall(r"-d '(.*?)'", PAGE, re.DOTALL)
    row, columnar, ranked = (client.post(PREDICT_PATH, content=body).json() for body in bodies)

    instance = json.loads(bodies[0])["instances"][0]
    (prediction,) = predictor.predict([instance["question"]], [instance["context"]])
    extra_outputs = {"no_answer_score": prediction.no_answer_score, "status": "ok"}
    assert row == {"predictions": [predictor.answer(instance) | extra_outputs]}

    assert columnar["outputs"].keys() == row["predictions"][0].keys()
    for outputs, expected in (
        (columnar["outputs"], predictor.answer(**json.loads(bodies[1])["inputs"])),
        (ranked["predictions"][0], predictor.answer(instance, top_k=5)),
    ):
        for name in ("answer", "score", "start", "end"):
            assert outputs[name][: len(expected)] == [answer[name] for answer in expected]


def test_documented_index_request_equals_document_index(client, predictor, index_directory):
    (body,) = re.findall(r"--json '(.*?)'", PAGE)
    expected = DocumentIndex(index_directory).answer(reader=predictor, **json.loads(body))
    assert client.post("/v1/index:answer", content=body).json() == {"answers": expected}
    assert expected[0]["answer"] == "Jane Austen"


def test_long_request_equals_predictor(client, predictor):
    row = {"question": QUESTION, "context": FILLER * 130 + "😀 " + FACT}
    (actual,) = client.post(PREDICT_PATH, json={"instances": [row]}).json()["predictions"]
    assert actual.items() >= predictor.answer(row).items()


def test_bad_rows_get_the_saved_model_statuses(client):
    rows = [
        ("ok", QUESTION, {"b64": base64.b64encode(FACT.encode()).decode()}),
        ("question_empty", " ", FACT),
        ("question_empty", "", "\ud800"),
        ("context_empty", QUESTION, ""),
        ("question_not_utf8", "\ud800", ""),
        ("context_not_utf8", QUESTION, {"b64": base64.b64encode(b"caf\xe9").decode()}),
        ("context_not_utf8", QUESTION, "RAW_BYTE"),
    ]
    statuses, questions, contexts = map(list, zip(*rows, strict=True))
    content = json.dumps({"inputs": {"question": questions, "context": contexts}}).encode()
    response = client.post(PREDICT_PATH, content=content.replace(b"RAW_BYTE", b"caf\xe9"))
    outputs = response.json()["outputs"]
    assert outputs["status"] == statuses
    assert outputs["answer"] == ["Margaret Olsen"] + [""] * 6
    assert outputs["score"][1:] == [0] * 6 and outputs["no_answer_score"][1:] == [1] * 6


def test_oversized_body_gets_413_on_a_closing_connection(client):
    connection = http.client.HTTPConnection("127.0.0.1", client.base_url.port, timeout=120)
    connection.request("POST", PREDICT_PATH, b" " * 20_000_000, {"Connection": "close"})
    assert connection.getresponse().status == 413


def test_generated_requests_match_the_openapi_schema_without_5xx(client, tmp_path, monkeypatch):
    schemathesis = pytest.importorskip("schemathesis")
    monkeypatch.chdir(tmp_path)
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    checks = [
        schemathesis.checks.not_a_server_error,
        schemathesis.checks.response_schema_conformance,
    ]
    operations = [schema[PREDICT_PATH]["POST"], schema["/v1/index:answer"]["POST"]]
    strategies = [o.as_strategy(mode) for o in operations for mode in schemathesis.GenerationMode]

    @hypothesis.settings(suppress_health_check=list(hypothesis.HealthCheck), database=None)
    @hypothesis.given(hypothesis.strategies.one_of(strategies))
    def check_case(case):
        case.call_and_validate(base_url=str(client.base_url), checks=checks)

    check_case()


@pytest.mark.parametrize("workers", [1, 2])
def test_metrics_count_all_workers_and_sigterm_finishes_requests(workers):
    headers = {"Authorization": "Bearer secret", "Connection": "close"}
    with start_server("--preset", PRESET, "--workers", workers, token="secret") as (server, client):
        assert client.post(PREDICT_PATH, json=BODY).status_code == 401
        for _ in range(8):
            client.post(PREDICT_PATH, json=BODY, headers=headers)
        series = f'keras_qa_request_duration_seconds_count{{code="200",route="{PREDICT_PATH}"}}'
        assert f"{series} 8.0" in client.get("/metrics", headers=headers).text

        body = json.dumps({"instances": [ROW | {"context": FILLER * 500 + FACT}]}).encode()
        connection = http.client.HTTPConnection("127.0.0.1", client.base_url.port, timeout=120)
        headers |= {"Content-Length": len(body), "Expect": "100-continue"}
        connection.request("POST", PREDICT_PATH, headers=headers)
        connection.sock.recv(1, socket.MSG_PEEK)  # "100 Continue": the request is in flight
        server.terminate()
        connection.send(body)
        assert json.load(connection.getresponse())["predictions"][0]["status"] == "ok"
        assert server.communicate(timeout=120) == ("", "") and server.returncode == 0


@pytest.mark.parametrize(
    "flags, expected",
    [
        ("--workers 0", "workers=0"),
        ("--threads 0", "threads=0"),
        ("--timeout nan", "timeout=nan"),
        ("--top_k 0", "top_k=0"),
        ("--port 70000", "port=70000"),
        ("--port {used_port}", "already in use"),
        ("--preset missing --workers 2", "Unknown preset"),
        ("--index missing", "missing"),
    ],
)
def test_serve_reports_invalid_flags(flags, expected, capsys):
    with socket.create_server(("127.0.0.1", 0)) as used, pytest.raises(SystemExit, match="2"):
        cli.main(["serve", "--port", "0", *flags.format(used_port=used.getsockname()[1]).split()])
    assert expected in capsys.readouterr().err


def test_serve_rejects_empty_token(monkeypatch, capsys):
    monkeypatch.setenv("KERAS_QA_TOKEN", "")
    with pytest.raises(SystemExit, match="2"):
        cli.main(["serve", "--port", "0"])
    assert "KERAS_QA_TOKEN is empty" in capsys.readouterr().err
