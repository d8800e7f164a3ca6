"""The Keras functions that become the signatures of a LiteRT file. `runtime.network` calls them."""

from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf

from keras_qa.backbones.backbone import Backbone
from keras_qa.inference.span_decoding import rank_spans, stack_logits
from keras_qa.layers.ops import mask_logits

Tensors = dict[str, tf.Tensor]

_NEGLIGIBLE_WEIGHT = 1e-12


def trace_signatures(
    backbone: Backbone, supports_no_answer: bool, max_answer_length: int
) -> dict[str, Any]:
    """Returns the concrete functions `encode`, `read` and `rank`, for batch size 1."""
    encoder = backbone.encoder

    def encode(**tokens: tf.Tensor) -> Tensors:
        return {"vectors": encoder(tokens, training=False)["vectors"]}

    def read(**inputs: tf.Tensor) -> Tensors:
        context, question = (
            encoder.restore(
                {name: inputs[f"{text}_{name}"] for name in ("token_embeddings", "padding_mask")},
                inputs[f"{text}_vectors"],
            )
            for text in ("context", "question")
        )
        return {"logits": stack_logits(backbone.reader(context, question, training=False))[:, -1]}

    def rank(
        logits: tf.Tensor, is_boundary: tf.Tensor, top_k: tf.Tensor, score_parameters: tf.Tensor
    ) -> Tensors:
        logits = mask_logits(logits, is_boundary)
        parameters = tf.unstack(score_parameters)
        return rank_spans(
            logits, supports_no_answer, max_answer_length, top_k, *parameters
        )._asdict()

    token_specs = {
        name: tf.TensorSpec([1, *shape[1:]], tf.int32)
        for name, shape in backbone.token_encoder.feature_shapes.items()
    } | {"token_embeddings": tf.TensorSpec([1, None, backbone.token_encoder.embedding_dim])}
    text_specs = {
        "vectors": tf.TensorSpec([1, None, encoder.output_dim]),
        "token_embeddings": token_specs["token_embeddings"],
        "padding_mask": token_specs["padding_mask"],
    }
    reader_specs = {
        f"{text}_{name}": spec
        for text in ("context", "question")
        for name, spec in text_specs.items()
    }
    rank_specs = {
        "logits": tf.TensorSpec([1, 2, None]),
        "is_boundary": tf.TensorSpec([1, 2, None], tf.bool),
        "top_k": tf.TensorSpec([], tf.int32),
        "score_parameters": tf.TensorSpec([3]),
    }
    # The converter folds a product with an all-zero weight to a constant of the wrong shape.
    replacements = [
        (weight, weight.numpy() + _NEGLIGIBLE_WEIGHT)
        for weight in backbone.weights
        if weight.dtype == "float32" and not weight.numpy().any()
    ]
    with keras.StatelessScope(replacements):
        return {
            "encode": _trace_function(encode, token_specs),
            "read": _trace_function(read, reader_specs),
            "rank": _trace_function(rank, rank_specs),
        }


def _trace_function(function: Callable[..., Tensors], specs: dict[str, tf.TensorSpec]) -> Any:
    return tf.function(function, autograph=False).get_concrete_function(**specs)
