"""Writing a SavedModel atomically, so that a polling server never loads a partial version."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tensorflow as tf

from keras_qa.export.graph_ops import check_servable
from keras_qa.export.signatures import AnswerFunction, build_signatures
from keras_qa.export.warmup import REQUESTS, write_warmup
from keras_qa.utils.files import atomic_write


def get_next_version_path(base: str | Path) -> Path:
    """Returns the directory after the highest numbered one in `base`."""
    names = (child.name for child in Path(base).glob("*"))
    return Path(base, str(max((int(n) for n in names if n.isdecimal()), default=0) + 1))


def require_empty_directory(path: Path) -> None:
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise ValueError(f"{path} exists already, and an export never overwrites. Choose another.")


def write_saved_model(
    path: str | Path, graph: AnswerFunction, resources: Sequence[Any], top_k: int
) -> None:
    """Writes a SavedModel to a temporary path, checks it, and renames it to `path`.

    Args:
        path: A directory that is empty or does not exist yet.
        graph: The model, from strings to answers.
        resources: The variables and lookup tables that `graph` reads.
        top_k: The number of answers that the signature `top_k` returns.
    """
    path = Path(path)
    require_empty_directory(path)
    module = tf.Module()
    module.resources = list(resources)
    functions = build_signatures(graph, top_k)

    path.parent.mkdir(parents=True, exist_ok=True)
    # The server ignores a directory whose name is not a number.
    with atomic_write(path) as temporary_path:
        try:
            options = tf.saved_model.SaveOptions(experimental_custom_gradients=False)
            tf.saved_model.save(module, str(temporary_path), functions, options)
            write_warmup(temporary_path, list(functions))
        except tf.errors.OpError as error:
            raise OSError(f"Could not write {path}: {error.message}") from None
        check_servable(temporary_path)
        _check_answers(temporary_path, functions["serving_default"])


def _check_answers(directory: Path, signature_function: Any) -> None:
    """Loads the files in a graph session, as the server does, and compares their scores."""
    request = REQUESTS[-1]
    expected = signature_function(**{name: tf.constant(texts) for name, texts in request.items()})
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        loaded = tf.compat.v1.saved_model.load(session, ["serve"], str(directory))
        signature = loaded.signature_def["serving_default"]
        feed = {signature.inputs[name].name: texts for name, texts in request.items()}
        scores = session.run(signature.outputs["score"].name, feed)
    if not abs(scores - expected["score"].numpy()).max() < 1e-3:
        raise ValueError(f"The export scores {scores}, but the model {expected['score'].numpy()}.")
