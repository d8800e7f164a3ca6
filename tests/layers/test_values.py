"""Layers against worked numbers and Keras's stock layers. See also tests/tools."""

import contextlib

import keras
import numpy as np
import pytest
from keras import ops
from numpy.testing import assert_allclose, assert_array_equal

from keras_qa import layers
from keras_qa.layers import dynamic_pointer
from keras_qa.layers.match_features import MatchHints
from tests.layers.harness import (
    CASES,
    arrays,
    build_random_layer,
    gradients,
    randomize,
    run,
    to_numpy,
)

pytestmark = pytest.mark.any_backend
(X,), MASKS = arrays(CASES["lstm"])


def test_coattention_on_a_worked_example():
    document = np.array([[[0, 0], [2, 3], [0, 2], [1, 1], [3, 3]]], "float32")
    question = np.array([[[1, 3], [1, 1], [1, 3]]], "float32")
    layer = layers.CoattentionLayer(sentinel=False)
    s_d, s_q, c_d, a_q, a_d = run(layer, [document, question], {}, return_attention_weights=True)

    def check(actual, *rows):
        assert_allclose(actual, np.array(rows), atol=1e-5)

    check(s_d[0].T, [1] * 5, [2.333333, 2.997524, 2.981851, 2.873242, 2.997524])
    check(s_q[0].T, [2.725684, 2.668161, 2.725684], [2.997689, 2.955662, 2.997689])
    check(
        c_d[0].T,
        [2.706510, 2.725613, 2.725162, 2.722038, 2.725613],
        [2.983680, 2.997637, 2.997307, 2.995025, 2.997637],
    )
    check(a_q[0, 3], 0.468311, 0.063379, 0.468311)
    check(a_d[0, 1], 0.001762, 0.261466, 0.013018, 0.013018, 0.710737)


def test_coattention_output_carries_the_mask_of_its_own_text():
    case = CASES["coattention"]
    inputs, masks = arrays(case)
    texts = [keras.Input((None, 8)) for _ in range(2)]
    layer = build_random_layer(case)
    outputs = layer(*(keras.layers.Masking()(text) for text in texts))
    pooled = keras.Model(texts, [keras.layers.GlobalAveragePooling1D()(x) for x in outputs])
    for mean, full, real in zip(pooled(inputs), run(layer, inputs, masks), (5, 2, 5), strict=True):
        assert_allclose(ops.convert_to_numpy(mean)[1], full[1, :real].mean(axis=0), atol=1e-5)
        assert not full[1, real:].any()


def test_highway_on_worked_numbers():
    layer = layers.HighwayNetwork(1)
    layer.build((None, 1))
    layer.set_weights([np.array(v) for v in ([[2.0]], [1.0], [[0.0]], [np.log(3)])])
    # The gate is 3/4: 3/4 * relu(2 * 2 + 1) + 1/4 * 2, and 3/4 * 0 + 1/4 * -4.
    assert_allclose(run(layer, [np.array([[2.0], [-4.0]], "float32")], {})[0], [[4.25], [-1]], 1e-5)


def bidirectional(cell):
    return keras.layers.Bidirectional(cell(3, return_sequences=True))


@pytest.mark.parametrize("jit_compile", [False, True])
@pytest.mark.parametrize(
    "make, make_stock",
    [
        (
            lambda: layers.DepthwiseSeparableConv1D(6, 5),
            lambda: keras.layers.SeparableConv1D(6, 5, padding="same"),
        ),
        (layers.LayerNorm, lambda: keras.layers.LayerNormalization(epsilon=1e-6)),
        (lambda: layers.Recurrent(3), lambda: bidirectional(keras.layers.LSTM)),
        (lambda: layers.Recurrent(3, cell="gru"), lambda: bidirectional(keras.layers.GRU)),
    ],
    ids=["separable", "layer_norm", "lstm", "gru"],
)
@pytest.mark.filterwarnings("ignore:.*does not support masking")
def test_values_and_gradients_equal_the_stock_layer(make, make_stock, jit_compile):
    if jit_compile and keras.backend.backend() != "tensorflow":
        pytest.skip("this backend has one form of each op")
    x = X.copy()
    x[0, 3] = 0  # a masked step in the middle

    def model(layer):
        # The first layer's gradient checks the gradient with respect to the input.
        first = [keras.layers.Masking(), keras.layers.Dense(8, use_bias=False)]
        return keras.Sequential([keras.Input((None, 8)), *first, layer])

    ours, stock = randomize(model(make())), model(make_stock())
    pairs = zip(ours.get_weights(), stock.weights, strict=True)
    stock.set_weights([value.reshape(weight.shape) for value, weight in pairs])
    assert_allclose(to_numpy(ours(x))[0], to_numpy(stock(x))[0], atol=1e-5)
    for a, b in zip(gradients(ours, x, jit_compile), gradients(stock, x), strict=True):
        assert_allclose(a.ravel(), b.ravel(), atol=2e-4, rtol=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_fused_lstm_equals_the_loop_in_values_and_gradients(seed):
    if keras.backend.backend() != "tensorflow":
        pytest.skip("this backend has one form of each op")
    import tensorflow as tf

    x, mask = tf.constant(3 * X), np.random.default_rng(seed).random(X.shape[:2]) < 0.8
    layer = layers.Recurrent(3)
    layer.build(X.shape)
    # With these gates open, the cell's state grows past the kernel's default clip.
    randomize(layer).directions[0].bias.assign(np.repeat([9.0, 9.0, 1.0, 0.0], 3))

    def compute_results(scope, training=False):
        with scope, tf.GradientTape() as tape:
            tape.watch(x)
            y = tf.sin(layer(x, mask=mask, training=training))
        return y, *tape.gradient(y, [x, *layer.weights])

    with layers.ops.tensorflow_kernels_scope():
        graph = tf.function(lambda: layer(x)).get_concrete_function().graph
    assert "BlockLSTM" in {op.type for op in graph.get_operations()}
    expected = compute_results(layers.ops.tensorflow_kernels_scope())
    for training in (False, True):
        for a, b in zip(compute_results(contextlib.nullcontext(), training), expected, strict=True):
            assert_allclose(a, b, atol=1e-4)


def test_distance_penalty_weights_neighbours_by_their_distance():
    layer = layers.SelfAttention(1, distance_penalty=True)
    layer.build((None, None, 3))
    layer.set_weights([np.zeros((3, 3)), np.zeros((3, 3)), np.eye(3), np.eye(3), np.zeros(3)])
    expected = np.exp(-np.arange(3) / 64)
    assert_allclose(run(layer, [np.eye(3)[None]], {})[0][0, 0], expected / expected.sum(), 1e-5)


def test_cross_attention_equals_the_equation_in_numpy():
    case = CASES["cross_attention"]
    (context, question), masks = arrays(case)
    layer = build_random_layer(case)
    scale, offset, question_scale, question_offset, w_q, w_k, w_v, w_o, b_o = layer.get_weights()

    def standardize(x):
        return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-6)

    queries = (standardize(context[1]) * scale + offset) @ w_q
    memory = standardize(question[1, :2]) * question_scale + question_offset
    heads = []
    for head in (slice(0, 4), slice(4, 8)):
        weights = np.exp(queries[:, head] @ (memory @ w_k)[:, head].T / 2)
        heads.append(weights / weights.sum(-1, keepdims=True) @ (memory @ w_v)[:, head])
    expected = context[1] + np.concatenate(heads, -1) @ w_o + b_o
    assert_allclose(run(layer, [context, question], masks)[0][1], expected, atol=1e-5)


def test_match_hints_on_worked_numbers():
    def make_text(table_rows, vectors, mask):
        values = {"table_rows": table_rows, "vectors": vectors}
        arrays = {name: ops.array([value], "float32") for name, value in values.items()}
        return arrays | {"padding_mask": ops.array([mask])}

    context = make_text([[1, 0], [0.6, 0.8]], [[0, 2], [3, 0]], [True, True])
    # The padded token would match the second context token.
    question = make_text([[1, 0], [0.6, 0.8]], [[4, 3], [3, 0]], [True, False])
    layer = MatchHints(3)
    layer(context, question)
    layer.set_weights([np.array([0.2, 0.4]), np.eye(3), np.ones(2), np.eye(2, 3)])
    affinity_bias, features = to_numpy(layer(context, question))
    assert_allclose(affinity_bias[0, :, 0], [1 + 2 * 0.6, 0.6 + 2 * 0.8], atol=1e-5)
    assert_allclose(features[0], [[1 + 4, 1 + 3, 0.6], [0 + 4, 0.6 + 3, 0.8]], atol=1e-5)


def test_stochastic_depth_skips_by_example_at_the_rate_of_its_depth():
    # The block has one sublayer, the third of four: it is skipped 3/4 * 0.4 of the time.
    block = layers.EncoderBlock(
        0, 1, 0, positions="distance", dropout=0, stochastic_depth=0.4, block_index=2, num_blocks=4
    )
    x = np.tile(X[:1, :2], (4000, 1, 1))
    full, trained = (run(block, [x], {}, training=flag)[0] - x for flag in (False, True))
    skipped = ~trained.any(axis=(1, 2))
    assert skipped.mean() == pytest.approx(0.3, abs=0.025)
    assert_allclose(trained[~skipped], full[~skipped] / 0.7, atol=1e-5)


def compute_pointer_details(x, training):
    pointer = layers.DynamicPointer(6, pool_size=2, seed=1)
    pointer.build(x.shape)
    start, end, details = randomize(pointer)(ops.array(x), return_details=True, training=training)
    return keras.tree.map_structure(ops.convert_to_numpy, (ops.stack([start, end], 2), details))


def test_dynamic_pointer_stops_each_example_when_its_span_converges():
    x = np.random.default_rng(0).normal(size=(64, 9, 4)).astype("float32")
    logits, details = compute_pointer_details(x, training=False)
    assert set(details["iterations"]) == {2, 3, 4}
    assert_array_equal(details["positions"], logits.argmax(-1))
    assert_array_equal(details["sampled_span"], details["positions"][:, -1])
    for rows, spans, ran in zip(logits, details["positions"], details["iterations"], strict=True):
        moved = (spans[1:] != spans[:-1]).any(axis=1)
        assert moved[: ran - 2].all() and (ran == 4 or not moved[ran - 2])
        assert (rows[ran:] == rows[ran - 1]).all()


@pytest.mark.parametrize("arguments", [{"num_experts": 3}, {"scorer": "mlp"}])
def test_dynamic_pointer_gives_the_same_logits_when_it_skips_stopped_examples(
    arguments, monkeypatch
):
    x = np.random.default_rng(0).normal(size=(64, 9, 4)).astype("float32")
    pointer = layers.DynamicPointer(6, pool_size=2, **arguments)
    pointer.build(x.shape)
    *logits, details = randomize(pointer)(ops.array(x), return_details=True)
    assert {2, 3} <= set(ops.convert_to_numpy(details["iterations"]))
    for is_skipping in (False, True):
        monkeypatch.setattr(dynamic_pointer, "is_cpu_xla_context", lambda value=is_skipping: value)
        assert_allclose(run(pointer, [x], {}), to_numpy(logits), atol=1e-5)


def test_dynamic_pointer_reports_the_probability_of_its_samples():
    # Over all runs that can happen, the probabilities add up to 1. Two tokens allow 160 runs.
    x = np.tile(0.3 * X[:1, :2], (20_000, 1, 1))
    _, details = compute_pointer_details(x, training=True)
    log_probabilities = np.sort(details["sampled_log_probability"])
    distinct = np.diff(log_probabilities, prepend=-np.inf) > 1e-5
    assert np.exp(log_probabilities[distinct]).sum() == pytest.approx(1, abs=0.02)
    likeliest = log_probabilities[-1]
    frequency = (log_probabilities > likeliest - 1e-5).mean()
    assert frequency == pytest.approx(np.exp(likeliest), abs=0.015)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: layers.HighwayNetwork(0), "num_layers"),
        (lambda: layers.SelfAttention(3)(X), "num_heads=3, feature_dim=8"),
        (lambda: layers.CoattentionLayer()(X, X[..., :4]), "same static feature dimension"),
        (lambda: layers.Recurrent(4, cell="rnn"), "cell='rnn'"),
        (lambda: layers.HMN(4, num_experts=1), "num_experts"),
    ],
)
def test_errors_name_the_argument(call, message):
    with pytest.raises(ValueError, match=message):
        call()
