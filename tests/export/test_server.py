"""An export as the server meets it: warm-up records, documented requests, and a real server."""

import json
import re
import resource
import shutil
import socket
import subprocess
import sys
import time
import urllib.request

import pytest
import tensorflow as tf
import yaml
from tensorflow_serving.apis import prediction_log_pb2

from keras_qa import export
from keras_qa.export.warmup import WARMUP_FILE
from tests import factories
from tests.export.helpers import run_saved_model

BODIES = re.findall(r"-d '(.*?)'", (factories.ROOT / "docs" / "serving.md").read_text(), re.DOTALL)


def as_request(body):
    """The signature and its inputs, as the server makes them of a REST body."""
    body = json.loads(body)
    rows = body.get("instances", [])
    inputs = body.get("inputs") or {name: [row[name] for row in rows] for name in rows[0]}
    return body.get("signature_name", "serving_default"), inputs


def test_warm_up_records_and_documented_requests_run(exported):
    requests = []
    for record in tf.data.TFRecordDataset(exported / WARMUP_FILE).as_numpy_iterator():
        request = prediction_log_pb2.PredictionLog.FromString(record).predict_log.request
        inputs = {k: [t.decode() for t in tf.make_ndarray(v)] for k, v in request.inputs.items()}
        requests.append((request.model_spec.signature_name, inputs))
    assert {name for name, _ in requests} == {"serving_default", "top_k"} and len(BODIES) == 3
    *warm_up, row, columnar, ranked = run_saved_model(exported, *requests, *map(as_request, BODIES))
    assert warm_up[0]["answer"] == ["1874"]
    assert row["answer"] == ["Jane Austen"] and columnar["answer"] == ["Jane Austen", "1815"]
    assert ranked["answer"][0][0] == "Jane Austen"


def test_weights_are_stored_once(exported, default_model):
    size = sum(file.stat().st_size for file in exported.rglob("*") if file.is_file())
    assert 1 < size / (4 * default_model.backbone.count_params()) < 1.25


def test_compose_file_binds_to_loopback_and_mounts_its_batching_config():
    deploy = factories.ROOT / "deploy"
    service = yaml.safe_load((deploy / "compose.yaml").read_text())["services"]["qa"]
    assert [port.split(":")[0] for port in service["ports"]] == ["127.0.0.1"] * 2
    source, target, _ = service["volumes"][1].split(":")
    assert (deploy / source).is_file() and service["command"][1].endswith(f"={target}")


def test_full_disk_or_a_kill_leaves_no_version(tmp_path):
    (tmp_path / "1").mkdir()
    (tmp_path / "1" / "saved_model.pb").write_text("earlier")
    program = f"""
import os, resource, signal, pytest
from tests.export.helpers import make_minimal_model
qa = make_minimal_model()
resource.setrlimit({resource.RLIMIT_FSIZE}, (20_000, -1))
with pytest.raises(OSError, match="Could not write"):
    qa.export({str(tmp_path / "2")!r})
assert os.listdir({str(tmp_path)!r}) == ["1"]
resource.setrlimit({resource.RLIMIT_FSIZE}, (-1, -1))
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
qa.export({str(tmp_path / "2")!r})"""
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=factories.ROOT, capture_output=True
    )
    assert result.returncode == -9, result.stderr.decode()
    assert export.get_next_version_path(tmp_path) == tmp_path / "2"
    assert (tmp_path / "1" / "saved_model.pb").read_text() == "earlier"


@pytest.mark.skipif(not shutil.which("tensorflow_model_server"), reason="it is not on the PATH")
def test_tf_serving_answers_from_the_export(exported, tmp_path):
    shutil.copytree(exported, tmp_path / "qa" / "1")
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        port = listener.getsockname()[1]
    flags = {
        "model_name": "qa",
        "model_base_path": tmp_path / "qa",
        "port": 0,
        "grpc_socket_path": tmp_path / "grpc",
        "rest_api_port": port,
        "enable_batching": "true",
        "batching_parameters_file": factories.ROOT / "deploy" / "batching.config",
    }
    command = ["tensorflow_model_server", *(f"--{name}={value}" for name, value in flags.items())]
    with subprocess.Popen(command) as server:
        try:
            deadline = time.monotonic() + 120
            while True:
                try:
                    url = f"http://127.0.0.1:{port}/v1/models/qa:predict"
                    reply = json.load(urllib.request.urlopen(url, BODIES[0].encode(), timeout=60))
                    break
                except OSError:
                    assert server.poll() is None and time.monotonic() < deadline
                    time.sleep(0.5)
        finally:
            server.kill()
    assert reply["predictions"][0]["answer"] == "Jane Austen"
