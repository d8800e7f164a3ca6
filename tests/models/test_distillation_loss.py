import dataclasses

import keras
import numpy as np
import pytest

from keras_qa.data import SoftLabels
from keras_qa.models import DistillationLoss, StableOptimizer
from tests import factories


def compute_expected_loss(logits, distributions, answer_probability):
    """One example's loss, from the probabilities of the tokens and of "no answer"."""
    exp_logits = np.exp(logits)
    total = exp_logits.sum(-1)
    span_loss = -(distributions * np.log(exp_logits / total[..., None])).sum(-1)
    answer, no_answer = total / (total + 1), 1 / (total + 1)
    binary = -answer_probability * np.log(answer) - (1 - answer_probability) * np.log(no_answer)
    return np.mean(answer_probability * span_loss + 0.5 * binary)


@pytest.mark.any_backend
@pytest.mark.parametrize("hard_label_weight", [0.0, 0.25])
def test_distillation_loss_matches_numpy(hard_label_weight):
    logits = np.random.default_rng(0).normal(size=(1, 3, 2, 4))
    y_true = {
        "span": np.array([[1, 2]]),
        "soft_positions": np.array([[[1, 0], [2, 3]]]),
        "soft_probabilities": np.array([[[0.6, 0.4], [0.9, 0.1]]]),
        "answer_probability": np.array([0.8]),
    }
    soft = compute_expected_loss(logits[0], np.array([[0.4, 0.6, 0, 0], [0, 0, 0.9, 0.1]]), 0.8)
    hard = compute_expected_loss(logits[0], np.eye(4)[[1, 2]], 1.0)
    loss = DistillationLoss(hard_label_weight=hard_label_weight)
    loss = keras.losses.deserialize(keras.losses.serialize(loss))
    expected = hard_label_weight * hard + (1 - hard_label_weight) * soft
    assert float(loss(y_true, {"context_logits": logits})) == pytest.approx(expected, rel=1e-5)


@pytest.mark.any_backend
@pytest.mark.parametrize("span, answer_probability", [([1, 2], 1), ([4, 4], 0)])
def test_distillation_loss_uses_gold_labels_without_soft_labels(span, answer_probability):
    logits = np.random.default_rng(0).normal(size=(1, 1, 2, 4))
    expected = compute_expected_loss(logits[0], np.eye(4)[[1, 2]], answer_probability)
    loss = DistillationLoss()({"span": np.array([span])}, {"context_logits": logits})
    assert float(loss) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("qanet_paper", marks=pytest.mark.any_backend),
        pytest.param("dcn_paper", marks=pytest.mark.slow),
        pytest.param("dcn_plus_paper", marks=pytest.mark.slow),
    ],
)
def test_fit_reproduces_the_teacher_and_the_gold_labels(name):
    """The teacher splits the first question's start 70:30 between the answer and "Now"."""
    examples = factories.make_examples(2)
    ((start, end),) = examples[0].spans
    labels = SoftLabels((start, start - 4), (0.7, 0.3), (end,), (1.0,), 0.8)
    examples[0] = dataclasses.replace(examples[0], answers=(), soft_labels=labels)
    qa = factories.make_model(name, no_answer_threshold=0.5, l2=0)
    optimizer = StableOptimizer(keras.optimizers.Adam(0.01))
    qa.compile(optimizer, DistillationLoss(), jit_compile=keras.backend.backend() == "jax")
    dataset = qa.dataset(examples, batch_size=4, shuffle=False).cache()
    logs = qa.fit(dataset.repeat(), steps_per_epoch=100, epochs=3, verbose=0).history
    assert logs["exact_match"][-1] > 95
    assert set(logs) == {"loss", "f1", "exact_match", "span_loss", "answerability_loss"}

    ((x, y, _),) = dataset.as_numpy_iterator()
    probabilities = np.asarray(keras.ops.softmax(qa(x)["logits"][0, -1, 0]))
    token = y["spans"][0, 0, 0, 0]
    assert probabilities[[token, token - 1, -1]] == pytest.approx([0.56, 0.24, 0.2], abs=0.04)
