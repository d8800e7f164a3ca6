from fastapi.testclient import TestClient

from keras_qa import cli
from tests.factories import FACT, QUESTION
from tests.server.helpers import PREDICT_PATH, ROW


def test_serve_on_tensorflow_equals_answer(default_model, monkeypatch):
    apps = []
    monkeypatch.setattr("keras_qa.cli.shared.load_model", lambda _: default_model)
    monkeypatch.setattr("keras_qa.server.runner.run_server", lambda f, *_: apps.append(f()))
    cli.main(["serve", "--port", "0", "--engine", "tensorflow"])

    body = {"inputs": {"question": [QUESTION] * 3, "context": [FACT, "", {"b64": "6Q=="}]}}
    outputs = TestClient(*apps, "http://localhost").post(PREDICT_PATH, json=body).json()["outputs"]
    assert outputs["status"] == ["ok", "context_empty", "context_not_utf8"]
    assert outputs["answer"] == [default_model.answer(ROW)["answer"], "", ""]
