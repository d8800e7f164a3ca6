import collections
import itertools

import keras
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from keras import ops as kops
from numpy.testing import assert_allclose, assert_array_equal

from keras_qa.layers import CharacterCNN, ops
from keras_qa.layers.ops import attention
from tests.layers.harness import randomize, to_numpy

pytestmark = pytest.mark.any_backend
as_numpy = kops.convert_to_numpy


def normal(*shape):
    return np.random.default_rng(sum(shape)).normal(size=shape).astype("float32")


@pytest.fixture(params=["plain", "compiled"])
def mode(request):
    """Runs a function as it is, or under XLA, where ops take their other form."""
    if request.param == "plain":
        return lambda function: function
    if keras.backend.backend() != "tensorflow":
        pytest.skip("this backend has one form of each op")
    import tensorflow as tf

    return tf.function(jit_compile=True)


def test_trilinear_similarity_equals_the_tiled_equation():
    c, q, weights = normal(2, 5, 4), normal(2, 3, 4), normal(3, 4)
    tiled = np.broadcast_arrays(c[:, :, None], q[:, None], c[:, :, None] * q[:, None])
    actual = ops.trilinear_similarity(*map(kops.array, (c, q, *weights)))
    assert_allclose(as_numpy(actual), np.concatenate(tiled, -1) @ weights.ravel(), atol=1e-5)


@pytest.mark.parametrize("size", [1, 4, 7])
def test_depthwise_conv_equals_numpy_correlation(mode, size):
    x, kernel = normal(1, 5, 3), normal(size, 3, 1)
    padded = np.pad(x[0], [((size - 1) // 2, size // 2), (0, 0)])
    expected = np.stack([np.correlate(padded[:, c], kernel[:, c, 0]) for c in range(3)], axis=-1)
    actual = mode(ops.depthwise_conv)(kops.array(x), kops.array(kernel))
    assert_allclose(as_numpy(actual)[0], expected, atol=1e-5)


@pytest.mark.parametrize("size", [2, 5])
def test_character_cnn_equals_numpy_convolution_and_pooling(mode, size):
    ids, layer = np.array([[[3, 1, 4, 1], [5, 9, 0, 0]]]), CharacterCNN(10, 4, 6, size)
    layer.build(ids.shape)
    embeddings, kernel, bias = randomize(layer).get_weights()
    actual = as_numpy(mode(lambda x: layer(x, training=True))(kops.array(ids)))
    for word, features in zip(([3, 1, 4, 1], [5, 9]), actual[0], strict=True):
        padded = np.pad(embeddings[word], [((size - 1) // 2, size // 2), (0, 0)])
        outputs = [np.tensordot(padded[i : i + size], kernel) + bias for i in range(len(word))]
        assert_allclose(features, np.max(outputs, axis=0).clip(min=0), atol=1e-5)


@pytest.mark.parametrize("dtype, atol", [("float32", 1e-5), ("float16", 0.02)])
def test_gpu_form_of_attention_equals_the_cpu_form(monkeypatch, dtype, atol):
    if keras.backend.backend() == "tensorflow":
        pytest.skip("TensorFlow has one form of attention")
    inputs = [kops.array(x, dtype) for x in (normal(3, 6, 8), normal(3, 5, 8), -normal(3, 5, 8))]
    mask = np.arange(5) < np.array([5, 2, 0])[:, None, None, None]
    bias = ops.mask_logits(kops.array(normal(2, 1, 5)), kops.array(mask))
    outputs = []
    for has_gpu in (False, True):
        monkeypatch.setattr(attention, "has_gpu", lambda value=has_gpu: value)
        outputs += to_numpy(ops.multi_head_attention(*inputs, 2, bias))
    assert_allclose(outputs[1][:2], outputs[0][:2], atol=atol)
    assert np.isfinite(outputs[1]).all()


def test_mix_top_two_equals_the_weighted_sum_of_all_experts(mode):
    rng = np.random.default_rng(0)
    experts = rng.normal(size=(2, 3, 4, 5)).astype("float32")
    # Some second gates underflow to 0.
    gates = ops.top_two_gates(kops.array(rng.normal(size=(2, 3, 4)) * [[1], [1], [999]], "float32"))
    actual = mode(ops.mix_top_two)(gates, kops.array(experts.reshape(2, 3, 20)))
    expected = np.einsum("ble,blew->blw", kops.convert_to_numpy(gates), experts)
    np.testing.assert_allclose(kops.convert_to_numpy(actual), expected, atol=1e-6)


def test_maxout_takes_the_maximum_over_the_pool():
    x = normal(2, 5, 12)
    actual = ops.maxout(kops.array(x), 3)
    assert_array_equal(as_numpy(actual), x.reshape(2, 5, 3, 4).max(axis=2))


def test_dropout_is_unbiased_independent_and_fresh(mode):
    seed = keras.random.SeedGenerator(3)
    draw = mode(lambda x: ops.dropout(x, 0.25, seed))
    first, second = (as_numpy(draw(kops.ones((8, 100, 128)))) for _ in range(2))
    assert_allclose(np.unique(first), [0, 4 / 3])
    assert first.mean() == pytest.approx(1, abs=0.01)
    for other in (second, *(np.roll(first, 1, axis) for axis in range(3))):
        assert abs(np.corrcoef(first.ravel(), other.ravel())[0, 1]) < 0.015


def test_word_dropout_zeroes_whole_tokens_without_rescaling(mode):
    drop = mode(lambda x: ops.dropout(x, 0.3, 7, shared_axes=(2,), rescale=False))
    kept = as_numpy(drop(kops.ones((50, 100, 4)))).sum(axis=-1)
    assert set(kept.ravel()) == {0, 4}
    assert (kept == 0).mean() == pytest.approx(0.3, abs=0.03)


def test_sample_position_follows_the_softmax(mode):
    logits = np.tile([*np.log([0.2, 0.5, 0.3]), ops.MASKED_LOGIT], (20_000, 1)).astype("float32")
    draws = as_numpy(mode(lambda x: ops.sample_position(x, 5))(kops.array(logits)))
    assert_allclose(np.bincount(draws, minlength=4) / len(draws), [0.2, 0.5, 0.3, 0], atol=0.015)


@given(st.integers(0, 10_000), st.integers(1, 9), st.sampled_from([1, 3, 4, 7, 30]))
def test_best_spans_equal_a_greedy_search_of_all_spans(seed, real, max_length):
    start, end = np.random.default_rng(seed).normal(size=(2, 1, 9)).astype("float32")
    mask = kops.array(np.arange(9) < real)
    spans, sums = ops.best_spans(*(ops.mask_logits(x, mask) for x in (start, end)), max_length, 4)

    expected = []
    candidates = [(s, e) for s in range(real) for e in range(s, min(s + max_length, real))]
    for s, e in sorted(candidates, key=lambda span: -start[0, span[0]] - end[0, span[1]]):
        if all(e < first or s > last for first, last in expected):
            expected.append([s, e])
    assert as_numpy(spans)[as_numpy(sums) > ops.MASKED_LOGIT / 2].tolist() == expected[:4]


def test_span_f1_equals_counting_words_for_every_pair_of_spans():
    words = [3, 1, 0, 3, 2, 3]
    pairs = np.array(list(itertools.product(range(6), repeat=4)), "int32").reshape(-1, 2, 2)

    def f1(spans):
        a, b = (collections.Counter(filter(None, words[s : e + 1])) for s, e in spans)
        return 2 * (a & b).total() / max(a.total() + b.total(), 1)

    actual = ops.span_f1(*map(kops.array, ([words] * len(pairs), pairs[:, 0], pairs[:, 1])))
    assert_allclose(as_numpy(actual), [f1(spans) for spans in pairs], atol=1e-6)


def test_ops_take_symbolic_tensors_and_reload(tmp_path):
    x, mask = keras.Input((None, 6)), keras.Input((None,))
    logits = kops.sum(ops.maxout(ops.zero_padding(x, mask), 2), axis=-1)
    keras.Model([x, mask], ops.masked_softmax(logits, mask)).save(tmp_path / "ops.keras")
    model = keras.saving.load_model(tmp_path / "ops.keras")
    weights = model([np.ones((1, 3, 6), "float32"), np.array([[1, 1, 0]], "float32")])
    assert_allclose(as_numpy(weights), [[0.5, 0.5, 0]])
