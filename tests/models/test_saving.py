"""Saving, LoRA and int8 quantization, through the task."""

import zipfile

import h5py
import keras
import numpy as np
import pytest
import tensorflow as tf

from keras_qa.data import get_questions_and_contexts
from keras_qa.models import Backbone, QuestionAnswerer, StableOptimizer, WordEncoder
from keras_qa.runtime import Predictor
from keras_qa.text import Preprocessor, WordTokenizer
from tests import factories

EXAMPLES = factories.make_examples(2)
QUESTIONS, CONTEXTS = get_questions_and_contexts(EXAMPLES)

pytestmark = pytest.mark.filterwarnings("error:Skipping variable loading")


@keras.saving.register_keras_serializable(package="tests")
class ProductReader(keras.Layer):
    def call(self, context, question):
        logits = context["vectors"] * question["vectors"][:, :1]
        return {"start_logits": logits[..., 0], "end_logits": logits[..., 1]}


def make_highway_model():
    """A model with dense layers that traces much faster than the zoo's."""
    tokenizer = WordTokenizer(list(WordTokenizer.count_words(QUESTIONS + CONTEXTS)))
    encoder = WordEncoder(tokenizer.vocabulary_size, 8, char_filters=0, highway_layers=1)
    return QuestionAnswerer(Backbone(encoder, ProductReader()), Preprocessor(tokenizer))


def train_eagerly(qa):
    qa.compile(StableOptimizer(keras.optimizers.Adam(0.1)), run_eagerly=True)
    qa.fit(EXAMPLES, verbose=0)


def get_scores(qa):
    return [answer["score"] for answer in qa.answer(QUESTIONS, CONTEXTS)]


def count_optimizer_values(path):
    sizes = []
    with zipfile.ZipFile(path) as archive, h5py.File(archive.open("model.weights.h5")) as file:
        file["optimizer"].visititems(lambda _, node: sizes.append(getattr(node, "size", 0)))
    return sum(sizes)


def test_keras_file_stores_optimizer_state_once_and_only_after_training(tmp_path):
    qa, path = make_highway_model(), tmp_path / "model.keras"
    qa.build_optimizer()
    qa.save(path)
    assert count_optimizer_values(path) < 10 and qa.optimizer.built

    train_eagerly(qa)
    qa.save(path)
    trainable_count = sum(np.prod(weight.shape) for weight in qa.trainable_weights)
    assert count_optimizer_values(path) == pytest.approx(3 * trainable_count, abs=10)
    loaded = keras.saving.load_model(path)
    for expected, actual in zip(qa.optimizer.variables, loaded.optimizer.variables, strict=True):
        np.testing.assert_array_equal(actual.numpy(), expected.numpy())


def train_with_lora(qa):
    qa.backbone.enable_lora(2)
    train_eagerly(qa)
    qa.run_eagerly = False


def quantize(qa):
    qa.quantize("int8", verbose=False)


@pytest.mark.parametrize("adapt", [train_with_lora, quantize])
@pytest.mark.parametrize(
    "make_model", [make_highway_model, pytest.param(factories.make_model, marks=pytest.mark.slow)]
)
def test_adapted_model_answers_the_same_after_save_preset_and_export(make_model, adapt, tmp_path):
    qa = make_model()
    original_scores = get_scores(qa)  # traces a graph, which `adapt` makes stale
    adapt(qa)
    scores = get_scores(qa)
    assert scores != original_scores

    qa.save(tmp_path / "model.keras")
    qa.save_to_preset(tmp_path / "preset")
    for loaded in (
        keras.saving.load_model(tmp_path / "model.keras"),
        QuestionAnswerer.from_preset(tmp_path / "preset"),
    ):
        loaded.run_eagerly = True
        assert loaded.backbone.quantized_layer_count == qa.backbone.quantized_layer_count
        assert get_scores(loaded) == pytest.approx(scores, rel=1e-3)
    qa.export(tmp_path / "export", format="tf_saved_model")
    saved_model = tf.saved_model.load(tmp_path / "export")
    inputs = {"question": tf.constant(QUESTIONS), "context": tf.constant(CONTEXTS)}
    served = saved_model.signatures["serving_default"](**inputs)
    assert served["score"].numpy().tolist() == pytest.approx(scores, rel=1e-3)


def test_lora_model_answers_the_same_on_litert(tmp_path):
    qa = make_highway_model()
    train_with_lora(qa)
    qa.export(tmp_path / "export", format="litert")
    qa.run_eagerly = True
    predictor = Predictor.from_preset(tmp_path / "export")
    assert get_scores(predictor) == pytest.approx(get_scores(qa), rel=0.05)


def test_export_rejects_an_unknown_format(tmp_path):
    with pytest.raises(ValueError, match=r"tf_saved_model.*litert"):
        make_highway_model().export(tmp_path / "export", format="onnx")


def test_summary_lists_the_encoder_and_the_reader_with_shapes(capsys):
    factories.make_model().summary(line_length=70)
    summary = capsys.readouterr().out
    assert all(text in summary for text in ("TextEncoder", "QANetReader", "16)"))
