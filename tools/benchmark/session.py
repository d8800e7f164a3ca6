"""An export in a graph session, as the server runs it."""

import contextlib
import tempfile
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from keras_qa.models import QuestionAnswerer

Serve = Callable[[Sequence[Any], Sequence[Any]], dict[str, np.ndarray]]


@contextlib.contextmanager
def load_saved_model(qa: QuestionAnswerer) -> Iterator[Serve]:
    """Exports `qa`, and gives a function from questions and contexts to the outputs."""
    session = tf.compat.v1.Session(graph=tf.Graph())
    with tempfile.TemporaryDirectory() as directory:
        qa.export(f"{directory}/1")
        with session.graph.as_default():
            loaded = tf.compat.v1.saved_model.load(session, ["serve"], f"{directory}/1")
    signature = loaded.signature_def["serving_default"]
    fetches = {name: output.name for name, output in signature.outputs.items()}
    names = [signature.inputs[name].name for name in ("question", "context")]

    def serve(*texts: Sequence[Any]) -> dict[str, np.ndarray]:
        arrays = (np.array(column, object) for column in texts)
        return session.run(fetches, dict(zip(names, arrays, strict=True)))

    with contextlib.closing(session):
        yield serve
