import itertools

import keras
import numpy as np
import pytest
import tensorflow as tf

from keras_qa import data
from keras_qa.evaluation.squad_metrics import compute_word_f1
from keras_qa.layers import DynamicPointer
from keras_qa.layers.ops import span_f1
from keras_qa.models import MixedObjective
from keras_qa.text import WordTokenizer
from tests import factories
from tests.layers.harness import randomize


def test_span_f1_on_a_worked_example():
    words = WordTokenizer(["a"])(["the Golden State Warriors team of 2017 made history"]).word_ids
    rewards = span_f1(
        tf.stack([words] * 2), tf.constant([[3, 3], [8, 8]]), tf.constant([[0, 6]] * 2)
    )
    assert rewards.numpy() == pytest.approx([2 / 7, 0])


def test_span_f1_equals_the_text_metric_on_real_spans(real_data, default_model):
    rng, compared = np.random.default_rng(0), 0
    for example in data.read(real_data / "squad-dev-v1.1.json.gz")[::90]:
        tokens = default_model.preprocessor.tokenizer([example.context])
        starts, ends = np.flatnonzero(tokens.starts_word), np.flatnonzero(tokens.ends_word)
        first = starts.searchsorted(tokens.ends.numpy().searchsorted(example.spans[0][0], "right"))
        words = np.sort(np.clip(first + rng.integers(-4, 5, (2, 2)), 0, len(starts) - 1))
        spans = np.stack([starts[words[:, 0]], ends[words[:, 1]]], axis=1)
        texts = [example.context[tokens.starts[s] : tokens.ends[e]] for s, e in spans]
        # The text metric joins what punctuation splits, as in "1,000". The reward does not.
        if all(word.strip(".,()").isalnum() for text in texts for word in text.split()):
            reward = span_f1(tokens.word_ids[None], spans[:1], spans[1:])
            assert reward.numpy()[0] == pytest.approx(compute_word_f1(*texts), abs=1e-6), texts
            compared += 1
    assert compared > 60


def test_mean_policy_gradient_equals_exact_enumeration():
    """One iteration on three tokens: nine runs, in which the end depends on the drawn start."""
    pointer = DynamicPointer(4, pool_size=2, max_iterations=1, seed=0)
    pointer.build((None, 3, 2))
    randomize(pointer)
    x = tf.constant([[[1.0, -1.0], [0.5, 2.0], [-1.5, 0.0]]])
    words, gold, count = tf.constant([[1, 2, 3]]), tf.constant([[1, 2]]), 200_000
    weights = [weight.value for weight in pointer.trainable_weights]

    with tf.GradientTape() as tape:
        first = x[:, 0]
        state, _ = pointer.decoder(tf.concat([first] * 2, -1), pointer.decoder.get_initial_state(1))
        start_scorer, end_scorer = pointer.scorers
        p_start = tf.nn.softmax(start_scorer(x, state, first, first))[0]
        loss = 0
        for s, e in itertools.product(range(3), repeat=2):
            p_end = tf.nn.softmax(end_scorer(x, state, x[:, s], first))[0]
            loss -= p_start[s] * p_end[e] * span_f1(words, tf.constant([[s, e]]), gold)[0]
    exact = np.concatenate([np.ravel(g) for g in tape.gradient(loss, weights)])

    with tf.GradientTape() as tape:
        start, end, details = pointer(tf.repeat(x, count, 0), return_details=True, training=True)
        outputs = {"logits": tf.stack([start, end], 2), "greedy_span": details["positions"][:, -1]}
        labels = {"word_ids": tf.repeat(words, count, 0), "span": tf.repeat(gold, count, 0)}
        loss = tf.reduce_mean(
            MixedObjective().compute_loss_terms(labels, outputs | details)["policy_loss"]
        )
    sampled = np.concatenate([np.ravel(g) for g in tape.gradient(loss, weights)])
    assert np.linalg.norm(sampled - exact) < 0.03 * np.linalg.norm(exact)


def test_mixed_objective_on_worked_numbers():
    y_true = {"span": [[0, 1]], "word_ids": [[5, 6]]}
    y_pred = {
        "logits": np.zeros((1, 3, 2, 2)),
        "iterations": [2],
        "greedy_span": [[0, 1]],
        "sampled_span": [[0, 0]],
        "sampled_log_probability": [-1.5],
        "task_log_variances": [1.0, -2.0],
    }
    arrays = [{name: np.array(v) for name, v in values.items()} for values in (y_true, y_pred)]
    cross_entropy, policy_loss = 4 * np.log(2), 1 - 2 / 3
    expected = 0.5 * np.exp(-1) * cross_entropy + 0.5 * np.exp(2) * policy_loss + 1 - 2
    assert float(MixedObjective()(*arrays)) == pytest.approx(expected)


class PolicyOnly(MixedObjective):
    def call(self, y_true, y_pred):
        return (
            self.compute_loss_terms(y_true, y_pred)["policy_loss"]
            + 0 * y_pred["task_log_variances"][0]
        )


@pytest.mark.parametrize("name", ["qanet_paper", pytest.param("dcn_paper", marks=pytest.mark.slow)])
def test_policy_term_alone_raises_the_reward(name):
    qa = factories.make_model(name)
    # At a higher rate the policy can become deterministic before it has explored.
    qa.compile(keras.optimizers.Adam(0.003), PolicyOnly(), jit_compile=False)
    dataset = qa.dataset(factories.make_examples() * 4, 64).cache().repeat()
    rewards = qa.fit(dataset, steps_per_epoch=10, epochs=8, verbose=0).history["reward"]
    assert rewards[-1] > rewards[0] + 0.1


def test_mixed_objective_uses_a_custom_reward_and_bounds_task_weights():
    qa = factories.make_model()
    loss = MixedObjective(reward=lambda words, span, true_span: 0 * span[:, 0] + 7)
    qa.compile(keras.optimizers.SGD(1.0), loss, jit_compile=False)
    logs = qa.fit(qa.dataset(factories.make_examples(), 16), epochs=5, verbose=0).history
    assert logs["reward"][0] == pytest.approx(7) and logs["iterations"][0] == pytest.approx(1)
    assert qa.task_log_variances.numpy()[1] == -3
