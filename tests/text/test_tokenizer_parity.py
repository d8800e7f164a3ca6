"""The graph tokenizers against the NumPy tokenizers."""

import functools

import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from keras_qa import data
from keras_qa.runtime.tokenizer import load_tokenizer
from keras_qa.text import WordPieceTokenizer, WordTokenizer, encode_utf8
from tests.text.helpers import awkward_texts, load_english_tokenizer

TOKENIZER_NAMES = ["uncased", "cased", "words"]
MAX_QUESTION_LENGTH = 8


def compute_outputs(tokenizer, texts, text_count):
    """Returns the tokens, the selected questions and some adjusted spans."""
    tokens, xp = tokenizer(texts), tokenizer.xp
    first = xp.nonzero(tokens.starts_word)
    last = xp.minimum(first + first % 5, xp.size(tokens.starts) - 1)
    return vars(tokens) | {
        "questions": tokenizer.select_questions(tokens, text_count, MAX_QUESTION_LENGTH),
        "spans": tokenizer.adjust_spans(tokens, first, last),
    }


@functools.cache
def build_engines(name):
    vocabulary = load_english_tokenizer().vocabulary
    if name == "words":
        tokenizer = WordTokenizer([*vocabulary, "Who", "σς", "i\u0307"])
    else:
        tokenizer = WordPieceTokenizer(vocabulary, lowercase=name == "uncased")

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
    def run_graph(texts):
        return compute_outputs(tokenizer, texts, tf.size(texts))

    return run_graph, load_tokenizer(keras.saving.serialize_keras_object(tokenizer))


def assert_engines_agree(name, texts):
    run_graph, numpy_tokenizer = build_engines(name)
    actual = run_graph(tf.constant([encode_utf8(text) for text in texts]))
    expected = compute_outputs(numpy_tokenizer, texts, len(texts))
    for key in expected:
        compare = functools.partial(np.testing.assert_array_equal, err_msg=key)
        tf.nest.map_structure(compare, actual[key], expected[key])


@pytest.mark.parametrize("name", TOKENIZER_NAMES)
@given(texts=st.lists(awkward_texts | st.text(max_size=9), min_size=1, max_size=6))
def test_engines_agree_on_awkward_unicode(name, texts):
    assert_engines_agree(name, [*texts, "\ud800"])


@pytest.mark.parametrize("name", TOKENIZER_NAMES)
def test_engines_agree_on_a_sample_of_all_code_points(name):
    code_points = [*range(0x250), *range(0x250, 0x110000, 211)]
    assert_engines_agree(name, ["".join(f"a{chr(code_point)}b " for code_point in code_points)])


@pytest.mark.parametrize(
    "file_name",
    ["squad-dev-v1.1.json.gz", "other/cmrc2018-dev.json.gz", "other/covid-qa-200423.json.gz"],
)
def test_engines_agree_on_real_data(real_data, file_name):
    examples = data.read(real_data / file_name)[::200]
    texts = [text[:4000] for example in examples for text in (example.question, example.context)]
    for name in TOKENIZER_NAMES:
        assert_engines_agree(name, texts)
