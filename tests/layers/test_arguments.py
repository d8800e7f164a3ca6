"""The arguments that the layers share with Keras's built-in layers."""

import keras
import numpy as np
import pytest
from keras import ops
from numpy.testing import assert_allclose

from keras_qa import layers
from tests.layers import harness
from tests.layers.harness import CASES, arrays, randomize, to_numpy

pytestmark = pytest.mark.any_backend
WEIGHT_PREFIXES = {
    "coattention": ["sentinel"],
    "highway": ["kernel", "bias"],
    "separable": ["depthwise", "pointwise", "bias"],
    "experts": ["kernel", "bias"],
    "mlp": ["kernel", "bias"],
    "pointer": ["kernel", "recurrent", "bias"],
}


@pytest.mark.parametrize("name", WEIGHT_PREFIXES)
def test_weight_options_reach_every_weight_and_survive_the_config(name):
    options = {}
    for prefix in WEIGHT_PREFIXES[name]:
        options[f"{prefix}_initializer"] = keras.initializers.RandomUniform(1.0, 2.0)
        options[f"{prefix}_regularizer"] = keras.regularizers.L1(0.5)
        options[f"{prefix}_constraint"] = "non_neg"
    config = keras.saving.serialize_keras_object(CASES[name].make(**options))
    layer = keras.saving.deserialize_keras_object(config)
    harness.run(layer, *arrays(CASES[name]))

    values = layer.get_weights()
    assert all(value.min() >= 1 for value in values)
    assert len({value.flat[0] for value in values}) == len(values)
    assert all(isinstance(w.constraint, keras.constraints.NonNeg) for w in layer.weights)
    assert sum(to_numpy(layer.losses)) == pytest.approx(sum(v.sum() for v in values) / 2, rel=1e-4)


@pytest.mark.parametrize(
    "kernel_size, options",
    [
        (3, {"padding": "same", "strides": 2}),
        (4, {"padding": "same", "strides": 3, "depth_multiplier": 2}),
        (1, {"padding": "same", "strides": 3}),
        (4, {"padding": "same", "dilation_rate": 3, "use_bias": False}),
        (3, {"padding": "valid"}),
        (2, {"padding": "valid", "strides": 2}),
        (2, {"padding": "valid", "dilation_rate": 2, "depth_multiplier": 3}),
        (3, {"padding": "causal", "dilation_rate": 2}),
        (3, {"padding": "causal", "strides": 2}),
    ],
)
def test_separable_conv_equals_the_stock_layer_on_each_unpadded_example(kernel_size, options):
    ranges = [(0, 10), (0, 7), (0, 6), (3, 10), (2, 7)]
    mask = np.array([[start <= i < end for i in range(10)] for start, end in ranges])
    x = np.random.default_rng(0).normal(size=(*mask.shape, 4)).astype("float32") * mask[..., None]
    layer = layers.DepthwiseSeparableConv1D(5, kernel_size, **options)
    inputs = keras.Input((10, 4))
    model = randomize(keras.Model(inputs, layer(keras.layers.Masking()(inputs))))
    (actual,) = to_numpy(model(x))
    output_mask = ops.convert_to_numpy(layer.compute_mask(ops.array(x), ops.array(mask)))
    assert model.output_shape[1:] == actual.shape[1:]
    assert_allclose(to_numpy(layer(ops.array(x[:1])))[0][0], actual[0], atol=1e-5)

    is_causal = options["padding"] == "causal"
    stock = keras.layers.SeparableConv1D(
        5, kernel_size, **options | {"padding": "valid"} if is_causal else options
    )
    stock.build((None, None, 4))
    stock.set_weights(
        [v.reshape(w.shape) for v, w in zip(layer.get_weights(), stock.weights, strict=True)]
    )
    left_padding = is_causal * (kernel_size - 1) * options.get("dilation_rate", 1)
    for row in range(len(ranges)):
        unpadded = np.pad(x[row, mask[row]], [(left_padding, 0), (0, 0)])
        expected = to_numpy(stock(unpadded[None]))[0][0]
        assert_allclose(actual[row, output_mask[row]], expected, atol=1e-5)


def test_strided_conv_passes_its_mask_to_the_next_layer(tmp_path):
    layer = layers.DepthwiseSeparableConv1D(5, 3, strides=2)
    steps = [keras.layers.Masking(), layer, keras.layers.GlobalAveragePooling1D()]
    randomize(keras.Sequential([keras.Input((None, 8)), *steps])).save(tmp_path / "model.keras")
    model = keras.saving.load_model(tmp_path / "model.keras")
    (x,), _ = arrays(CASES["separable"])
    expected = to_numpy(layer(ops.array(x[1:, :5])))[0].mean(axis=1)
    assert_allclose(to_numpy(model(x))[0][1:], expected, atol=1e-5)
