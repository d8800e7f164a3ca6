import keras
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from keras_qa.backbones import (
    Backbone,
    ContextualEncoder,
    DCNBackbone,
    DCNPlusBackbone,
    QANetBackbone,
    WordPieceEncoder,
)
from keras_qa.models import QuestionAnswerer
from tests.factories import ROOT
from tests.layers.harness import gradients, randomize, to_numpy

DCN_PLUS_PRESET = ROOT / "tests/fixtures/release_0_1/presets/dcn_plus"


def make_inputs(backbone):
    rng = np.random.default_rng(0)
    return {
        text: {
            name: np.ones((2, length), "int32")
            if name == "padding_mask"
            else rng.integers(0, 4, (2, length))
            for name in backbone.token_encoder.feature_shapes
        }
        for text, length in (("context", 7), ("question", 3))
    }


def compute_logits(backbone):
    return to_numpy(backbone(make_inputs(backbone))["end_logits"])[0]


def build_qanet(**arguments):
    sizes = {"num_blocks": 2, "num_passes": 1, "embedding_convolutions": 1, "num_convolutions": 1}
    encoder = ContextualEncoder(10, 8, 1, 2, 8, line_breaks=True)
    return QANetBackbone(encoder, 8, 2, **sizes | arguments)


def build_dcn_plus():
    return DCNPlusBackbone(WordPieceEncoder(10, 8), 4, pool_size=2, num_experts=3, max_iterations=1)


def reload_model(model, directory):
    model.save(directory / "model.keras")
    return keras.saving.load_model(directory / "model.keras", compile=False)


def test_qanet_cross_attention_and_intermediate_dim_apply_and_reload(tmp_path):
    backbone = randomize(build_qanet(cross_attention=True, intermediate_dim=12), 0.3)
    blocks = [backbone.text_layer.block, *backbone.reader.blocks]
    assert [block.hidden_dense.units for block in blocks] == [12, 12, 12]
    logits = compute_logits(backbone)
    assert_array_equal(compute_logits(reload_model(backbone, tmp_path)), logits)
    (layer,) = backbone.reader.cross_attentions
    layer.value_dense.kernel.assign(np.zeros((8, 8)))
    assert not np.allclose(compute_logits(backbone), logits)
    with pytest.raises(ValueError, match="num_heads=2, num_blocks=1"):
        build_qanet(cross_attention=True, num_blocks=1)


@pytest.mark.parametrize("build", [build_qanet, build_dcn_plus])
def test_enable_lora_trains_only_updates_and_biases_and_saves_merged(build, tmp_path):
    backbone = build()
    original, trainable_count = compute_logits(backbone), len(backbone.trainable_weights)
    backbone.enable_lora(2)
    assert_allclose(compute_logits(backbone), original, atol=1e-6)
    names = {weight.name for weight in backbone.trainable_weights}
    assert names == {"lora_kernel_a", "lora_kernel_b", "bias"}
    assert not any("lora" in v.name for v in backbone.token_encoder.pretrained_variables)

    model = keras.Model(backbone.input, backbone.output["end_logits"])
    updates = zip(model.trainable_weights, gradients(model, make_inputs(backbone)), strict=True)
    assert any(update.any() for weight, update in updates if weight.name == "lora_kernel_b")
    trained = compute_logits(backbone)
    reloaded = reload_model(backbone, tmp_path)
    assert_allclose(compute_logits(reloaded), trained, atol=1e-4, rtol=1e-4)
    assert len(reloaded.trainable_weights) == trainable_count

    backbone.load_weights(tmp_path / "model.keras")
    assert_allclose(compute_logits(backbone), trained, atol=1e-4, rtol=1e-4)
    assert all(w.numpy().any() for w in backbone.weights if w.name == "lora_kernel_a")


def test_enable_lora_selects_layers_by_name():
    backbone = build_qanet()
    with pytest.raises(ValueError, match=r"'query'.*\['querry'\]"):
        backbone.enable_lora(2, ["querry"])
    backbone.enable_lora(2, ["query", "value"])
    assert {w.path.split("/")[-2] for w in backbone.trainable_weights} == {"query", "value"}


@pytest.mark.filterwarnings("ignore:.*quantiz")
def test_quantize_int8_stays_close_and_reloads(tmp_path):
    backbone = build_dcn_plus()
    original = compute_logits(backbone)
    backbone.quantize("int8", verbose=False)
    assert_allclose(compute_logits(backbone), original, atol=0.03)
    reloaded = reload_model(backbone, tmp_path)
    assert reloaded.quantized_layer_count == backbone.quantized_layer_count > 10
    assert_array_equal(compute_logits(reloaded), compute_logits(backbone))


def test_from_preset_loads_the_stored_class_and_weights():
    backbone = Backbone.from_preset(DCN_PLUS_PRESET, dropout=0.25)
    assert type(backbone) is DCNPlusBackbone and backbone.dropout == 0.25
    expected = QuestionAnswerer.from_preset(DCN_PLUS_PRESET, compile=False).backbone.get_weights()
    for a, b in zip(backbone.get_weights(), expected, strict=True):
        assert_array_equal(a, b)
    untrained = DCNBackbone.from_preset(DCN_PLUS_PRESET, load_weights=False, dtype="mixed_float16")
    assert untrained.reader.compute_dtype == "float16"
    assert not np.array_equal(untrained.get_weights()[0], expected[0])
    with pytest.raises(ValueError, match=r"DCNPlusBackbone.*QANetBackbone"):
        QANetBackbone.from_preset(DCN_PLUS_PRESET)


def test_from_preset_does_not_need_the_preprocessor_class(monkeypatch):
    monkeypatch.delitem(keras.saving.get_custom_objects(), "keras_qa>Preprocessor")
    assert type(Backbone.from_preset(DCN_PLUS_PRESET, load_weights=False)) is DCNPlusBackbone
