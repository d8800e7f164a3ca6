"""Values and gradients of whole models against reference implementations in PyTorch."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from numpy.testing import assert_allclose

from tests import factories
from tests.layers.harness import randomize

torch = pytest.importorskip("torch")
pytest.importorskip("cpuinfo")

from tools.benchmark.baselines.dcn import DCN  # noqa: E402
from tools.benchmark.baselines.qanet import QANet  # noqa: E402
from tools.benchmark.paper_models import as_rows  # noqa: E402

# Each function below yields PyTorch parameters with their contents. `get` gives the value of a
# Keras weight, or its gradient.


def linear(module, layer, get):
    yield module.weight, get(layer.kernel).T
    if module.bias is not None:
        yield module.bias, get(layer.bias)


def encoder(module, blocks, get):
    sublayers, norms = iter(module.sublayers), iter(module.norms)
    for block in blocks:
        for layer, conv in zip(block.convolutions, sublayers, strict=False):
            yield conv.depthwise.weight, get(layer.depthwise_kernel).transpose(1, 2, 0)
            yield from linear(conv.pointwise, layer.pointwise, get)
        attention, ours = next(sublayers), block.attention
        projections = ours.query_dense, ours.key_dense, ours.value_dense
        yield attention.qkv.weight, np.concatenate([get(p.kernel).T for p in projections])
        yield from linear(attention.output, ours.output_dense, get)
        feed_forward = next(sublayers)
        yield from linear(feed_forward.hidden, block.hidden_dense, get)
        yield from linear(feed_forward.output, block.output_dense, get)
        for layer, norm in zip(block.norms, norms, strict=False):
            yield from ((norm.weight, get(layer.scale)), (norm.bias, get(layer.offset)))


def qanet(module, backbone, get):
    tokens, embedding, reader = backbone.token_encoder, module.embedding, backbone.reader
    yield embedding.words.weight, get(tokens.embeddings)
    yield embedding.unknown, get(tokens.unknown_vector)
    yield embedding.chars.weight, get(tokens.character_cnn.embeddings)
    yield embedding.char_conv.weight, get(tokens.character_cnn.kernel).T
    yield embedding.char_conv.bias, get(tokens.character_cnn.bias)
    for i, highway in enumerate(embedding.highway):
        yield from linear(highway.transform, tokens.highway.transforms[i], get)
        yield from linear(highway.gate, tokens.highway.gates[i], get)
    yield from linear(module.projection, backbone.text_layer.projection, get)
    yield from encoder(module.embedding_encoder, [backbone.text_layer.block], get)
    yield module.trilinear, np.stack([get(weight) for weight in reader.attention.weights])
    yield from linear(module.fusion, reader.projection, get)
    yield from encoder(module.model_encoder, reader.blocks, get)
    yield module.start.weight, get(reader.head.start_weights)[None]
    yield module.end.weight, get(reader.head.end_weights)[None]


def cell(module, layer, get, suffix=""):
    yield getattr(module, f"weight_ih{suffix}"), get(layer.kernel).T
    yield getattr(module, f"weight_hh{suffix}"), get(layer.recurrent_kernel).T
    yield getattr(module, f"bias_ih{suffix}"), get(layer.bias)


def lstm(module, layer, get):
    for direction, ours in zip(module.lstms, layer.directions, strict=True):
        yield from cell(direction, ours, get, "_l0")


def hmn(module, layer, get):
    def joined(*halves):
        return np.concatenate([get(half.kernel) for half in halves]).T

    kernel, bias = joined(layer.first_encoding, layer.first_summary), get(layer.first_summary.bias)
    parts = module.first.experts if layer.num_experts else [module.first.linear]
    yield from zip((p.weight for p in parts), np.split(kernel, len(parts)), strict=True)
    yield from zip((p.bias for p in parts), np.split(bias, len(parts)), strict=True)
    if layer.num_experts:
        yield module.first.gate.weight, joined(layer.gate_encoding, layer.gate_summary)
    yield from linear(module.summary, layer.summary_dense, get)
    yield from linear(module.second.linear, layer.second, get)
    yield from linear(module.third.linear, layer.third, get)


def dcn(module, backbone, get):
    deep, pointer = backbone.reader.coattention, backbone.reader.pointer
    yield module.words.weight, get(backbone.token_encoder.embeddings)
    yield from lstm(module.encoder, backbone.text_layer, get)
    yield from linear(module.projection, deep.projections[0], get)
    yield module.coattention.sentinels, np.stack([get(w) for w in deep.coattentions[0].weights])
    if module.plus:
        yield from lstm(module.second_encoder, deep.encoders[0], get)
    yield from lstm(module.fusion, backbone.reader.fusion, get)
    yield from cell(module.decoder.cell, pointer.decoder, get)
    yield from hmn(module.decoder.start, pointer.scorers[0], get)
    yield from hmn(module.decoder.end, pointer.scorers[1], get)


QANET = {"num_blocks": 2, "num_passes": 3, "embedding_convolutions": 4, "num_convolutions": 2}
PAIRS = {
    "qanet_paper": (
        QANET | {"encoder.highway_layers": 2, "l2": 0},
        lambda words: QANet(words, 8, 4, width=16, heads=2, blocks=2),
        qanet,
    ),
    "dcn_paper": ({"max_iterations": 4}, lambda words: DCN(words, False, 8, 8, 2), dcn),
    "dcn_plus_paper": (
        {"max_iterations": 4, "pool_size": 3},
        lambda words: DCN(words, True, 8, 8, 3),
        dcn,
    ),
}


@pytest.mark.parametrize("jit_compile", [False, True], ids=["graph", "xla"])
@pytest.mark.parametrize("name", PAIRS)
def test_logits_loss_and_gradients(name, jit_compile):
    settings, make, link = PAIRS[name]
    qa = factories.make_model(name, **settings)
    randomize(qa.backbone, 0.25 if name == "qanet_paper" else 0.5)
    x, y, weights = next(qa.dataset(factories.make_examples(4, seed=5), 8).as_numpy_iterator())
    assert weights.all() and (x["context"]["token_ids"] == 0).any()

    @tf.function(jit_compile=jit_compile, autograph=False)
    def ours(x, y):
        with tf.GradientTape() as tape:
            outputs = qa(x)
            loss = qa.compute_loss(x, y, outputs)
        gradients = tape.gradient(loss, qa.trainable_weights)
        return outputs["logits"][:, -1], loss, [tf.convert_to_tensor(g) for g in gradients]

    logits, loss, gradients = keras.tree.map_structure(np.asarray, ours(x, y))
    gradient_of = dict(zip(map(id, qa.trainable_weights), gradients, strict=True))

    module = make(qa.preprocessor.tokenizer.vocabulary_size).eval().requires_grad_(True)
    for parameter in module.parameters():
        parameter.data.zero_()  # PyTorch's LSTMs have a second bias
    links = list(link(module, qa.backbone, lambda weight: weight.numpy()))
    assert sum(value.size for _, value in links) == qa.backbone.count_params()
    for parameter, value in links:
        parameter.data.copy_(torch.tensor(value))

    rows = as_rows(x, y, weights)
    expected = torch.stack(module(*rows[:2]), dim=1).detach().numpy()
    assert_allclose(logits[..., : expected.shape[-1]].clip(-1e9), expected, rtol=1e-3, atol=1e-4)
    expected_loss = module.loss(*rows)
    assert loss == pytest.approx(expected_loss.item(), rel=1e-4)
    expected_loss.backward()
    for parameter, gradient in link(module, qa.backbone, lambda w: gradient_of[id(w)]):
        assert_allclose(gradient, parameter.grad.numpy(), rtol=2e-3, atol=1e-4)
