"""Untrained models, and real batches to time them on."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import keras
import numpy as np

from keras_qa import data, training
from keras_qa.models import QuestionAnswerer
from keras_qa.training.hardware import choose_precision


def parse_settings(text: str) -> dict[str, str]:
    """Reads `KEY=VALUE,...`."""
    return dict(pair.split("=", 1) for pair in text.split(",") if pair)


def build_untrained_model(
    recipe: training.Recipe, examples: Sequence[data.Example]
) -> QuestionAnswerer:
    """The recipe's model, with a frozen random table in GloVe's place."""
    keras.utils.set_random_seed(0)
    assert recipe.model is not None
    model = recipe.model
    if model.tokens == "words":
        model = dataclasses.replace(model, vectors=None)
    qa = training.build_model(model, examples, choose_precision(recipe))
    qa.backbone.token_encoder.embeddings.trainable = False
    training.compile_model(qa, recipe, total_steps=150_000)
    return qa


def sample_packs(qa: QuestionAnswerer, examples: Sequence[data.Example], count: int) -> list[Any]:
    """Sorts `examples` by length, packs them as for a real run, and takes packs at even steps."""
    contexts = list(dict.fromkeys(example.context for example in examples))
    lengths = np.diff(qa.preprocessor.tokenizer(contexts).row_splits)
    length_of = dict(zip(contexts, lengths, strict=True))
    ordered = sorted(examples, key=lambda example: length_of[example.context])
    dataset = qa.dataset(ordered, shuffle=False)
    indices = {int((i + 0.5) / count * len(dataset)) for i in range(count)}
    packs = sorted(dataset.as_numpy_iterator(), key=lambda pack: pack[0]["example_index"].max())
    return [pack for i, pack in enumerate(packs) if i in indices]
