"""The inputs and outputs of a SavedModel."""

from collections.abc import Callable
from typing import Any

import tensorflow as tf

# Called as graph(questions, contexts, top_k). See `inference.graph.AnswerGraph.answer_rows`.
AnswerFunction = Callable[..., dict[str, tf.Tensor]]

_RANKED_OUTPUTS = ("answer", "score", "start", "end")


def build_signatures(graph: AnswerFunction, top_k: int) -> dict[str, Any]:
    """The traced functions `serving_default` and `top_k`. Axis 0 of every tensor is the batch."""
    inputs = [tf.TensorSpec([None], tf.string, name) for name in ("question", "context")]

    # Both signatures call one function, so the network is traced and stored once.
    @tf.function(input_signature=[*inputs, tf.TensorSpec([], tf.int32)], autograph=False)
    def answer(question: tf.Tensor, context: tf.Tensor, count: tf.Tensor) -> dict[str, tf.Tensor]:
        return graph(question, context, count)

    @tf.function(input_signature=inputs, autograph=False)
    def answer_best(question: tf.Tensor, context: tf.Tensor) -> dict[str, tf.Tensor]:
        outputs = answer(question, context, 1)
        return {name: outputs[name][:, 0] for name in _RANKED_OUTPUTS} | {
            name: outputs[name] for name in ("no_answer_score", "status")
        }

    @tf.function(input_signature=inputs, autograph=False)
    def answer_ranked(question: tf.Tensor, context: tf.Tensor) -> dict[str, tf.Tensor]:
        outputs = answer(question, context, top_k)
        return {name: tf.ensure_shape(outputs[name], [None, top_k]) for name in _RANKED_OUTPUTS}

    return {"serving_default": answer_best, "top_k": answer_ranked}
