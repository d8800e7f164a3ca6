"""Initializes a QANet that has a new token encoder from the reader of a trained one."""

import itertools

import numpy as np
from keras import ops

from keras_qa.batching.packing import PackedBatcher
from keras_qa.models import QANetBackbone, QuestionAnswerer

_BATCH_COUNT = 12
_RIDGE_PENALTY = 10.0


def warm_start_reader(preset: str, qa: QuestionAnswerer, batcher: PackedBatcher) -> None:
    """Copies from `preset` all weights that follow the token encoder.

    Ridge regression on a few batches fits the projection of the token vectors to the output of the
    preset's own projection, so that the reader starts on the inputs that it was trained on.
    """
    trained = QuestionAnswerer.from_preset(preset, compile=False)
    source, target = trained.backbone, qa.backbone
    is_compatible = (
        isinstance(source, QANetBackbone)
        and isinstance(target, QANetBackbone)
        and trained.preprocessor.tokenizer.get_config() == qa.preprocessor.tokenizer.get_config()
        and _get_weight_shapes(source) == _get_weight_shapes(target)
    )
    if not is_compatible:
        raise ValueError(
            f"reader_from={preset} needs a QANet with the same tokenizer and sizes as that preset. "
            "Set reader_from=none."
        )
    target.reader.set_weights(source.reader.get_weights())
    target.text_layer.block.set_weights(source.text_layer.block.get_weights())

    inputs, outputs = [], []
    for x, _, _ in itertools.islice(batcher.iterate_epoch(), _BATCH_COUNT):
        for text in ("context", "question"):
            tokens = {name: ops.array(np.concatenate(rows)) for name, rows in x[text].items()}
            is_real = np.concatenate(x[text]["padding_mask"]) > 0
            expected = source.text_layer.projection(source.token_encoder(tokens)["vectors"])
            inputs.append(np.asarray(target.token_encoder(tokens)["vectors"], "float32")[is_real])
            outputs.append(np.asarray(expected)[is_real])
    rows = np.pad(np.concatenate(inputs), [(0, 0), (0, 1)], constant_values=1)
    gram = rows.T @ rows + _RIDGE_PENALTY * np.eye(rows.shape[1])
    solution = np.linalg.solve(gram, rows.T @ np.concatenate(outputs))
    target.text_layer.projection.set_weights([solution[:-1], solution[-1]])


def _get_weight_shapes(backbone: QANetBackbone) -> list[tuple[int, ...]]:
    return [w.shape for w in (*backbone.reader.weights, *backbone.text_layer.block.weights)]
