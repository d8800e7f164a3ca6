"""Export and quantization of one user's model that contains every layer."""

import keras
import numpy as np
import pytest
from numpy.testing import assert_allclose

from keras_qa import layers
from tests.layers import harness
from tests.layers.harness import CASES, arrays, build_random_layer, to_numpy

# Tracing is slow, so layers that another case contains are not exported a second time.
NESTED_CASES = {"lstm", "coattention", "hmn", "separable", "layer_norm"}
EXPORT_CASES = {name: case for name, case in CASES.items() if name not in NESTED_CASES} | {
    "strided": harness.make_one_text_case(
        harness.bind_arguments(layers.DepthwiseSeparableConv1D, 6, 3, strides=2)
    )
}


def build_combined_model():
    """Returns a model with a dynamic batch size and lengths, and with masks."""
    models = {
        name: harness.build_functional_model(case, build_random_layer(case))
        for name, case in EXPORT_CASES.items()
    }
    outputs = [output for model in models.values() for output in model.outputs]
    return keras.Model([x for model in models.values() for x in model.inputs], outputs)


def make_inputs(model, lengths=harness.LENGTHS):
    values = [x for case in EXPORT_CASES.values() for x in arrays(case, lengths)[0]]
    return {x.name: value for x, value in zip(model.inputs, values, strict=True)}


@pytest.fixture(scope="module")
def combined_model():
    return build_combined_model()


def load_saved_model(model, directory):
    tf = pytest.importorskip("tensorflow")
    model.export(directory / "model", verbose=False)
    restored = tf.saved_model.load(directory / "model")
    return lambda inputs: restored.serve(list(inputs.values()))


def load_onnx(model, directory):
    pytest.importorskip("tf2onnx")
    onnxruntime = pytest.importorskip("onnxruntime")
    model.export(directory / "model.onnx", format="onnx", verbose=False)
    session = onnxruntime.InferenceSession(directory / "model.onnx")
    return lambda inputs: session.run(None, inputs)


def load_litert(model, directory):
    litert = pytest.importorskip("ai_edge_litert.interpreter")
    model.export(directory / "model.tflite", format="litert", verbose=False)
    runner = litert.Interpreter(str(directory / "model.tflite")).get_signature_runner()

    def predict(inputs):
        outputs = runner(**inputs)
        return [outputs[f"output_{i}"] for i in range(len(outputs))]

    return predict


@pytest.mark.parametrize("load", [load_saved_model, load_onnx, load_litert])
def test_export_gives_the_same_outputs_in_its_runtime(combined_model, load, tmp_path):
    inputs = make_inputs(combined_model)
    combined_model(list(inputs.values()))
    predict = load(combined_model, tmp_path)
    other_shapes = make_inputs(combined_model, {"long": [6, 3], "short": [3, 1]})
    for batch in (inputs, {name: value[:1] for name, value in other_shapes.items()}):
        expected = to_numpy(combined_model(list(batch.values())))
        for name, a, b in zip(combined_model.output_names, predict(batch), expected, strict=True):
            assert_allclose(a, b, atol=1e-4, rtol=1e-4, err_msg=name)


@pytest.mark.any_backend
@pytest.mark.parametrize("activation_quantizer", ["default", None])
@pytest.mark.filterwarnings("ignore:.*quantiz")
def test_quantize_int8_converts_dense_layers_and_reloads(activation_quantizer, tmp_path):
    stack = [layers.EncoderBlock(1, 3, 2), layers.HighwayNetwork(1)]
    model = harness.randomize(keras.Sequential([keras.Input((None, 8)), *stack]), 0.3)
    (x,), _ = arrays(CASES["block"])
    (original,) = to_numpy(model(x))
    config = keras.quantizers.Int8QuantizationConfig(None, activation_quantizer)
    model.quantize(config=config, verbose=False)
    assert [w.dtype for w in model.weights if w.name == "kernel"] == ["int8"] * 9
    (quantized,) = to_numpy(model(x))
    assert 0 < np.abs(quantized - original).max() < 0.05

    model.save(tmp_path / "model.keras")
    reloaded = keras.saving.load_model(tmp_path / "model.keras")
    assert [w.dtype for w in reloaded.weights] == [w.dtype for w in model.weights]
    assert_allclose(to_numpy(reloaded(x))[0], quantized, atol=1e-6)
