import keras
import numpy as np
import pytest
import tensorflow as tf
from ai_edge_litert import schema_py_generated as schema

from keras_qa import export, presets
from keras_qa.models import Backbone, QuestionAnswerer
from keras_qa.runtime import Predictor
from keras_qa.runtime.model_file import read_model_file
from tests import factories
from tests.export.helpers import MinimalReader, make_minimal_model

EXAMPLES = factories.make_examples(3)
QUESTIONS = [example.question for example in EXAMPLES]
CONTEXTS = [example.context * (1 + i % 3) for i, example in enumerate(EXAMPLES)]


class UnconvertibleReader(MinimalReader):
    def call(self, context, question):
        return {name: tf.math.digamma(x) for name, x in super().call(context, question).items()}

    def compute_output_spec(self, context, question):
        shape = context["padding_mask"].shape
        return {name: keras.KerasTensor(shape) for name in ("start_logits", "end_logits")}


@pytest.mark.parametrize("recipe", ["qanet_paper", "dcn_plus_paper"])
def test_export_scores_as_the_model_does_across_windows(recipe, tmp_path):
    qa = factories.make_model(recipe)
    qa.preprocessor.window_overlap, qa.preprocessor.window_length = 4, 16
    qa.run_eagerly = True
    qa.export(tmp_path / "lite", format="litert")
    actual = Predictor.from_preset((tmp_path / "lite").rename(tmp_path / "moved")).answer(
        QUESTIONS, CONTEXTS
    )
    expected = qa.answer(QUESTIONS, CONTEXTS)
    assert [a["score"] for a in actual] == pytest.approx([a["score"] for a in expected], rel=0.02)
    assert sum(a["answer"] == e["answer"] for a, e in zip(actual, expected, strict=True)) >= 5
    assert QuestionAnswerer.from_preset(tmp_path / "moved", compile=False).backbone.weights


def test_default_preset_has_int8_kernels_and_no_embedding_matrix(default_model):
    flatbuffer = read_model_file(presets.resolve_preset(presets.DEFAULT)).flatbuffer
    embedding_count = np.prod(default_model.backbone.token_encoder.embeddings.shape)
    assert len(flatbuffer) < 1.4 * (default_model.backbone.count_params() - embedding_count)


def test_nearly_all_reshapes_of_the_default_preset_have_a_constant_shape():
    flatbuffer = read_model_file(presets.resolve_preset(presets.DEFAULT)).flatbuffer
    model = schema.ModelT.InitFromPackedBuf(flatbuffer, 0)
    is_constant = [
        model.buffers[subgraph.tensors[operator.inputs[1]].buffer].data is not None
        for subgraph in model.subgraphs
        for operator in subgraph.operators
        if model.operatorCodes[operator.opcodeIndex].builtinCode == schema.BuiltinOperator.RESHAPE
    ]
    assert np.mean(is_constant) > 0.95


def test_op_without_a_kernel_is_named_and_nothing_is_written(tmp_path):
    minimal = make_minimal_model()
    backbone = Backbone(minimal.backbone.token_encoder, UnconvertibleReader())
    with pytest.raises(ValueError, match="no kernel for Digamma"):
        QuestionAnswerer(backbone, minimal.preprocessor).export(tmp_path / "lite", format="litert")
    assert not list(tmp_path.iterdir())


def test_conversion_that_answers_differently_is_not_written(tmp_path):
    qa = make_minimal_model()
    qa.save_to_preset(tmp_path)
    qa.calibration = (1.0, 3.0)
    with pytest.raises(ValueError, match="differs from the Keras model on 5 of 5"):
        export.add_litert_model(tmp_path, qa)
    assert not (tmp_path / "model.tflite").exists()


def test_export_refuses_a_directory_with_files(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(ValueError, match="never overwrites"):
        make_minimal_model().export(tmp_path, format="litert")
