import keras
import numpy as np
import pytest
from numpy.testing import assert_allclose

from keras_qa import layers
from tests.layers import harness
from tests.layers.harness import CASES, LENGTHS, arrays, build_random_layer, run, strip_padding

pytestmark = pytest.mark.any_backend


@pytest.fixture(params=CASES)
def case(request):
    return CASES[request.param]


def assert_same(actual, expected, atol=2e-5):
    for a, b in zip(actual, expected, strict=True):
        for row in range(2):
            assert_allclose(strip_padding(a, row), strip_padding(b, row), atol=atol, rtol=1e-4)


def test_every_public_layer_has_a_case():
    assert {type(case.make()).__name__ for case in CASES.values()} == set(layers.__all__) - {"ops"}


def test_config_round_trip(case):
    layer = build_random_layer(case)
    clone = keras.saving.deserialize_keras_object(keras.saving.serialize_keras_object(layer))
    assert clone.get_config() == layer.get_config()
    clone.set_weights(layer.get_weights())  # before any call: the config builds it
    assert_same(run(clone, *arrays(case)), run(layer, *arrays(case)))


def test_implicit_masks_dynamic_lengths_and_reload(case, tmp_path):
    layer = build_random_layer(case)
    inputs, masks = arrays(case)
    expected = run(layer, inputs, masks)
    model = harness.build_functional_model(case, layer)
    for symbolic, actual in zip(model.outputs, expected, strict=True):
        assert all(a in (None, b) for a, b in zip(symbolic.shape, actual.shape, strict=True))
    model.save(tmp_path / "model.keras")
    reloaded = keras.saving.load_model(tmp_path / "model.keras")
    assert_same(harness.to_numpy(reloaded(inputs)), expected)


@pytest.mark.parametrize("policy, atol", [("mixed_float16", 0.05), ("mixed_bfloat16", 0.4)])
def test_mixed_precision(case, policy, atol):
    layer = build_random_layer(case, dtype=policy)
    assert {weight.dtype for weight in layer.weights} == {"float32"}
    assert_same(run(layer, *arrays(case)), run(build_random_layer(case), *arrays(case)), atol)
    empty_row = arrays(case, {"long": [11, 0], "short": [7, 0]})
    assert all(np.isfinite(x).all() for x in run(layer, *empty_row, training=True))


def test_gradients_are_finite_with_a_fully_masked_row(case):
    inputs, _ = arrays(case, {"long": [11, 0], "short": [7, 0]})
    gradients = harness.gradients(
        harness.build_functional_model(case, build_random_layer(case)), inputs
    )
    assert all(np.isfinite(gradient).all() for gradient in gradients)
    assert any(gradient.any() for gradient in gradients)


def test_outputs_ignore_padding_and_other_examples(case):
    layer = build_random_layer(case)
    inputs, masks = arrays(case)
    input_types = list(case.inputs.values())
    noisy = [
        np.where(harness.make_mask(input_type)[..., None], x, 37) if input_type in LENGTHS else x
        for x, input_type in zip(inputs, input_types, strict=True)
    ]
    together = run(layer, noisy, {name: mask.astype("int32") for name, mask in masks.items()})
    alone = run(layer, [strip_padding(x, 1)[None] for x in inputs], {})
    for a, b in zip(together, alone, strict=True):
        assert_allclose(strip_padding(a, 1), b[0], atol=2e-5, rtol=1e-4)
