import numpy as np
import pytest
from keras import ops
from numpy.testing import assert_allclose, assert_array_equal

from keras_qa.backbones import ContextualEncoder, WordEncoder, WordPieceEncoder
from keras_qa.layers.base import build_layer

TOKENS = {
    "token_ids": np.array([[3, 0, 5, 0]], "int32"),
    "shape_ids": np.array([[0, 1, 2, 3]], "int32"),
    "padding_mask": np.ones((1, 4), "int32"),
    "follows_line_break": np.array([[0, 1, 1, 0]], "int32"),
}


def encode_tokens(encoder):
    return {name: ops.convert_to_numpy(value) for name, value in encoder(TOKENS).items()}


@pytest.mark.parametrize(
    "encoder_class, arguments",
    [(WordPieceEncoder, {}), (WordEncoder, {"char_filters": 0, "highway_layers": 0})],
)
def test_line_break_embedding_is_added_to_vectors_and_not_to_table_rows(encoder_class, arguments):
    encoder = encoder_class(10, 4, line_breaks=True, **arguments)
    before = encode_tokens(encoder)
    assert not encoder.line_break_embedding.numpy().any()
    encoder.line_break_embedding.assign([1.0, 2.0, 3.0, 4.0])
    after = encode_tokens(encoder)
    expected = np.outer([0, 1, 1, 0], [1, 2, 3, 4])
    assert_allclose((after["vectors"] - before["vectors"])[0], expected, atol=1e-6)
    assert_array_equal(after["table_rows"], before["table_rows"])


def test_contextual_encoder_adds_line_break_embedding_before_the_transformer():
    encoder = ContextualEncoder(10, 4, 1, 2, 8, line_breaks=True)
    original = encode_tokens(encoder)["vectors"]
    encoder.line_break_embedding.assign([1.0, -2.0, 3.0, 0.0])
    # Token 0 follows no line break, so only self-attention can change it.
    assert not np.allclose(encode_tokens(encoder)["vectors"][0, 0], original[0, 0])


def test_pretrained_variables_exclude_the_newly_initialized_ones():
    encoder = build_layer(ContextualEncoder(10, 4, 1, 2, 8, line_breaks=True), {})
    pretrained_ids = {id(variable) for variable in encoder.pretrained_variables}
    others = [w.name for w in encoder.trainable_weights if id(w) not in pretrained_ids]
    assert others == ["shape_embeddings", "line_break_embedding"]
    assert WordPieceEncoder(10, 4).pretrained_variables == []
