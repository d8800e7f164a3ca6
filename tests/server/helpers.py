"""Request bodies, a reader without a model, and a server subprocess."""

import contextlib
import os
import subprocess
import sys
import threading

import httpx2

from keras_qa.runtime import Answer, Prediction
from tests.factories import FACT, QUESTION, ROOT

PREDICT_PATH = "/v1/models/qa:predict"
ROW = {"question": QUESTION, "context": FACT}
BODY = {"instances": [ROW]}


class FakeReader:
    """Answers with the first character. The question "block" waits, and "raise" raises."""

    def __init__(self):
        self.questions = []
        self.started, self.released = threading.Event(), threading.Event()

    def predict(self, questions, contexts, top_k, allow_no_answer):
        self.questions += questions
        if "raise" in questions:
            raise RuntimeError(contexts)
        if "block" in questions:
            self.started.set()
            assert self.released.wait(60)
        return [
            Prediction([Answer(answer=c[:1], score=1.0, start=0, end=1)], 0.0) for c in contexts
        ]


@contextlib.contextmanager
def start_server(*flags, token=None):
    """Yields the process of `keras-qa serve` on a free loopback port, and a client for it."""
    environment = {name: value for name, value in os.environ.items() if name != "KERAS_QA_TOKEN"}
    with subprocess.Popen(
        [sys.executable, "-m", "keras_qa", "serve", "--port", "0", *map(str, flags)],
        cwd=ROOT,
        env=environment | ({"KERAS_QA_TOKEN": token} if token else {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:"), url or process.stderr.read()
            with httpx2.Client(base_url=url, timeout=120, trust_env=False) as client:
                yield process, client
        finally:
            process.terminate()
