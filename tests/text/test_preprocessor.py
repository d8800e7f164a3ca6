import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from keras_qa.text import Preprocessor, WordTokenizer
from tests import factories

WORDS = WordTokenizer(list("abcdefghij"))
CONTEXT = "é b c d e f g h i j b"


@given(st.lists(st.integers(0, 60), min_size=1, max_size=4), st.integers(1, 12), st.data())
def test_scored_ranges_tile_each_text(lengths, window_length, data):
    preprocessor = Preprocessor(WORDS, window_length, data.draw(st.integers(0, window_length - 1)))
    windows = np.stack(preprocessor.make_windows(lengths), axis=1)
    for index, total in enumerate(lengths):
        own = windows[windows[:, 0] == index]
        scored = [range(start + low, start + high) for _, start, _, low, high in own]
        assert [token for tokens in scored for token in tokens] == list(range(total))
        assert all(high <= n <= min(window_length, total - start) for _, start, n, _, high in own)
        scoring_windows = preprocessor.find_scoring_windows(tf.range(total), total).numpy()
        assert all(token in scored[window] for token, window in enumerate(scoring_windows))


def test_default_overlap_follows_the_window_length_after_a_round_trip():
    preprocessor = Preprocessor.from_config(Preprocessor(WORDS).get_config())
    assert preprocessor.window_overlap == 133
    preprocessor.window_length = 128
    assert preprocessor.window_overlap == 42


def test_assigned_overlap_is_kept():
    preprocessor = Preprocessor(WORDS)
    preprocessor.window_overlap = 128
    preprocessor.window_length = 384
    assert Preprocessor.from_config(preprocessor.get_config()).window_overlap == 128


@pytest.mark.parametrize(
    "name, value, message",
    [
        ("window_length", 0, "positive integer"),
        ("window_length", 100, "window_overlap=100, window_length=100"),
        ("window_length", 1024, "at most 510 tokens"),
        ("window_overlap", 400, "window_overlap=400, window_length=400"),
        ("window_overlap", -1, "window_overlap=-1"),
        ("window_overlap", 0.5, "integer"),
        ("max_question_length", 511, "at most 510 tokens"),
        ("max_answer_length", "30", "positive integer"),
    ],
)
def test_invalid_setting_is_refused_and_changes_nothing(name, value, message):
    preprocessor = Preprocessor(WORDS, window_overlap=100)
    preprocessor.set_length_limit(510)
    config = preprocessor.get_config()
    with pytest.raises(ValueError, match=message):
        setattr(preprocessor, name, value)
    assert preprocessor.get_config() == config


@pytest.mark.parametrize("is_batched", [False, True])
def test_call_in_a_dataset_labels_the_window_of_the_answer(is_batched):
    preprocessor = Preprocessor(WORDS, window_length=4, window_overlap=2)
    x = {"question": ["a?"] * 6, "context": [CONTEXT] * 5 + [""]}
    y = {"answer": ["b", "b", "f g", "", "z", "b"], "answer_start": [20, 0, 10, 0, 0, 5]}
    dataset = tf.data.Dataset.from_tensor_slices((x, y))
    if is_batched:
        dataset = dataset.batch(6).map(preprocessor)
    else:
        dataset = dataset.map(preprocessor).padded_batch(6)
    inputs, labels = dataset.get_single_element()
    expected_spans = [[2, 2], [1, 1], [1, 2], [-1, -1], [-2, -2], [-2, -2]]
    assert labels["spans"][:, 0].numpy().tolist() == expected_spans
    token_ids = inputs["context"]["token_ids"] * inputs["context"]["padding_mask"]
    assert token_ids[:3].numpy().tolist() == [[9, 10, 2, 0], [0, 2, 3, 4], [5, 6, 7, 8]]
    assert labels["word_ids"][0, 2] == labels["word_ids"][1, 1] != 0


def test_call_gives_the_inputs_of_the_backbone():
    qa = factories.make_model()
    inputs = qa.preprocessor({"question": ["Who?", "Where?"], "context": ["Ann ran.", "Oslo"]})
    assert qa.backbone(inputs)["start_logits"].shape == (2, 3)


def test_call_names_the_expected_keys():
    with pytest.raises(ValueError, match=r"keys \['question', 'context'\]. Received: the keys"):
        Preprocessor(WORDS)({"query": "a", "context": "b"})
