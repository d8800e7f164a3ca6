"""Validation, access control and limits, with a reader that has no model."""

import asyncio
import contextlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from keras_qa.server.app import create_app
from keras_qa.server.settings import Settings
from tests.server.helpers import BODY, PREDICT_PATH, ROW, FakeReader


@contextlib.contextmanager
def create_client(**settings):
    reader = FakeReader()
    app = create_app(lambda: reader, Settings(**settings))
    with TestClient(app, "http://127.0.0.1:8501") as client:
        try:
            yield client, reader
        finally:
            reader.released.set()


def post_row(client, question, context="Text."):
    return client.post(
        PREDICT_PATH, json={"instances": [{"question": question, "context": context}]}
    )


@pytest.mark.parametrize(
    "body, expected",
    [
        ("", "Field required"),
        ('{"instances": [', "JSON decode error"),
        pytest.param("[" * 100_000, "parsing the body", id="nested"),
        ({}, "exactly one of"),
        (BODY | {"inputs": {"question": ["a"], "context": ["b"]}}, "exactly one of"),
        (BODY | {"signature_name": "other"}, "signature_name"),
        ({"instances": []}, "at least 1"),
        ({"instances": [ROW] * 1025}, "at most 1024"),
        ({"instances": [{"question": "a"}]}, "instances.0.context: Field required"),
        ({"instances": [ROW | {"id": 1}]}, "instances.0.id"),
        ({"instances": [ROW | {"\ud800": 1}]}, "instances.0"),
        ({"instances": [ROW | {"question": 5}]}, "question: Input should be a valid string"),
        ({"instances": [ROW | {"context": {"b64": "?"}}]}, "base64"),
        ({"inputs": ROW}, "inputs.question: Input should be a valid list"),
        ({"inputs": {"question": ["a", "b"], "context": ["c"]}}, "Received: 2 and 1"),
    ],
)
def test_predict_rejects_invalid_body(body, expected):
    with create_client() as (client, _):
        content = body if isinstance(body, str) else json.dumps(body)
        response = client.post(PREDICT_PATH, content=content)
    assert response.status_code == 400 and expected in response.json()["error"]


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain"])
def test_predict_ignores_content_type_and_bom(content_type):
    with create_client() as (client, _):
        content = json.dumps(BODY).encode("utf-8-sig")
        response = client.post(
            PREDICT_PATH, content=content, headers={"Content-Type": content_type}
        )
    assert response.json()["predictions"][0]["answer"] == "T"


def test_top_k_signature_pads_with_empty_answers():
    with create_client(top_k=2) as (client, _):
        response = client.post(PREDICT_PATH, json=BODY | {"signature_name": "top_k"})
    expected = {"answer": ["T", ""], "score": [1.0, 0.0], "start": [0, 0], "end": [1, 0]}
    assert response.json() == {"predictions": [expected]}


def test_model_status_and_unknown_paths():
    with create_client() as (client, _):
        for path in ("/v1/models/qa", "/v1/models/qa/versions/1"):
            assert client.get(path).json()["model_version_status"][0]["state"] == "AVAILABLE"
            assert client.post(f"{path}:predict", json=BODY).status_code == 200
        for path in ("/v1/models/other:predict", "/v1/index:answer"):
            response = client.post(path, json=BODY)
            assert (response.status_code, response.json()) == (404, {"error": "Not Found"})


@pytest.mark.parametrize(
    "allowed_hosts, headers, expected",
    [
        ((), {"Host": "LocalHost:8501"}, 200),
        ((), {"Host": "[::1]:8501"}, 200),
        ((), {"Host": "[::1]"}, 200),
        ((), {"Origin": "http://127.0.0.1:8501"}, 200),
        ((), {"Host": "qa.example"}, 403),
        ((), {"Host": "127.0.0.1.qa.example"}, 403),
        ((), {"Origin": "https://qa.example"}, 403),
        ((), {"Origin": "null"}, 403),
        (("qa.example",), {"Host": "qa.example", "Origin": "https://qa.example"}, 200),
        (None, {"Host": "qa.example"}, 200),
    ],
)
def test_host_and_origin_check(allowed_hosts, headers, expected):
    with create_client(allowed_hosts=allowed_hosts) as (client, _):
        assert client.post(PREDICT_PATH, json=BODY, headers=headers).status_code == expected


def test_token_is_required_except_for_health_and_docs():
    with create_client(token="secret") as (client, _):
        for value in (b"", b"secret", b"Basic secret", b"Bearer secre", b"Bearer \xe9"):
            response = client.post(PREDICT_PATH, json=BODY, headers={"Authorization": value})
            assert response.status_code == 401
        headers = {"Authorization": "bearer secret"}
        assert client.post(PREDICT_PATH, json=BODY, headers=headers).status_code == 200
        paths = ("/metrics", "/v1/models/qa", "/health", "/docs", "/openapi.json")
        assert [client.get(path).status_code for path in paths] == [401, 401, 200, 200, 200]


@pytest.mark.parametrize("is_chunked", [False, True])
def test_body_size_limit(is_chunked):
    content = json.dumps(BODY).encode()
    with create_client(max_body_bytes=len(content)) as (client, _):
        for body, expected in ((content, 200), (content + b" ", 413)):
            response = client.post(PREDICT_PATH, content=iter([body]) if is_chunked else body)
            assert response.status_code == expected


def test_incomplete_body_times_out():
    messages = asyncio.Queue()
    scope = {"type": "http", "method": "POST", "path": PREDICT_PATH, "headers": []}
    app = create_app(FakeReader, Settings(timeout=0.01))
    asyncio.run(app(scope, asyncio.Event().wait, messages.put))
    assert messages.get_nowait()["status"] == 408


def test_full_long_queue_rejects_long_requests_but_not_short_ones():
    with ThreadPoolExecutor() as executor, create_client(max_queue_length=1) as (client, reader):
        blocked = executor.submit(post_row, client, "block", "long " * 5000)
        assert reader.started.wait(60)
        rejected = post_row(client, "Who?", "long " * 5000)
        assert (rejected.status_code, rejected.headers["Retry-After"]) == (503, "1")
        assert post_row(client, "Who?").status_code == 200
        reader.released.set()
        assert blocked.result().status_code == 200
        assert post_row(client, "Who?", "long " * 5000).status_code == 200


def test_timeout_returns_503_and_cancels_waiting_request():
    with create_client(timeout=0.5) as (client, reader):
        for question in ("block", "waiting"):
            response = post_row(client, question)
            assert response.status_code == 503 and "timeout=0.5" in response.json()["error"]
        reader.released.set()
        post_row(client, "next")
    assert "waiting" not in reader.questions


def test_internal_error_is_logged_without_request_text(monkeypatch):
    records = []
    monkeypatch.setattr(
        "keras_qa.server.middleware._logger.error", lambda *arguments: records.append(arguments)
    )
    with create_client() as (client, _):
        response = post_row(client, "raise", "confidential")
    assert response.status_code == 500 and "RuntimeError" in str(records)
    assert "confidential" not in str(records) + response.text
