import dataclasses
import json

import numpy as np
import pytest

from keras_qa import training
from keras_qa.data import GoldAnswer, SoftLabels
from keras_qa.models import QuestionAnswerer
from keras_qa.runtime import Predictor
from keras_qa.training.run_directory import RunDirectory
from tests import factories

EXAMPLES = factories.make_examples(20)
RECIPE = factories.make_recipe(
    steps=60,
    batch_size=16,
    warmup_steps=2,
    learning_rate=0.02,
    max_answer_length=2,
    no_answer_threshold=0.5,
)
FINE_TUNING = training.FINE_TUNING.replace({"litert": False, "warmup_steps": 0})


def read_scores(directory):
    return json.loads((directory / "scores.json").read_text())


def read_progress(directory):
    return RunDirectory(directory).load_checkpoint().progress


def load_weights(directory):
    backbone = QuestionAnswerer.from_preset(directory).backbone
    return {(index, w.name): w.numpy() for index, w in enumerate(backbone.weights)}


def find_changed_weights(first_directory, second_directory):
    first, second = load_weights(first_directory), load_weights(second_directory)
    return {key[1] for key in first if not np.array_equal(first[key], second[key])}


@pytest.fixture(scope="module")
def finished_run(tmp_path_factory):
    directory = tmp_path_factory.mktemp("run")
    result = training.train(RECIPE.replace({"litert": True}), EXAMPLES, directory, EXAMPLES[:4])
    return directory, result


def test_train_returns_and_records_metrics_and_a_learning_curve(finished_run):
    directory, result = finished_run
    perfect = {"exact_match": 100, "f1": 100}
    assert result[1:] == (None, perfect, 60, 4)
    scores = read_scores(directory)
    history = scores.pop("history")
    assert scores == {"before": None, "after": perfect, "step": 60}
    assert [entry["step"] for entry in history] == [20, 40, 60]
    assert history[-1]["loss"] < history[0]["loss"] and history[-1]["val_f1"] == 100
    # An epoch is 40 questions in 3 steps.
    assert history[0]["questions_per_second"] * history[0]["seconds"] == pytest.approx(20 * 40 / 3)
    assert {f.parent.name for f in directory.glob("logs/*/events*")} == {"train", "validation"}


def test_train_saves_the_calibration_of_the_best_weights(finished_run):
    directory, result = finished_run
    qa = QuestionAnswerer.from_preset(directory, calibration=(1.0, 0.0))
    qa.run_eagerly = True
    expected = qa.compute_calibration(EXAMPLES[:4]).calibration
    # Some scores are within one float32 step of 1, where rounding moves their log-odds by 0.7.
    assert result.model.calibration == pytest.approx(expected[:2], abs=2e-3)
    assert result.model.calibration != (1, 0)


def test_train_saves_a_litert_model(finished_run):
    answer = Predictor.from_preset(finished_run[0]).answer(
        EXAMPLES[1].question, EXAMPLES[1].context
    )
    assert answer["answer"] == EXAMPLES[1].answers[0].text


def test_fine_tuning_defaults_learn_longer_answers_from_few_examples(finished_run, tmp_path):
    def lengthen_answer(example):
        text = example.context[example.context.index("Now") : example.context.index(" in ") + 3]
        return dataclasses.replace(example, answers=(GoldAnswer.locate(text, example.context),))

    examples = list(map(lengthen_answer, EXAMPLES))
    recipe = FINE_TUNING.replace({"learning_rate": 0.02})
    result = training.train(recipe, examples, tmp_path, preset=finished_run[0])
    assert (result.before["exact_match"], result.after["exact_match"]) == (0, 100)
    assert (result.model.max_answer_length, result.model.no_answer_threshold) == (4, 0.5)
    encoders = [qa.backbone.token_encoder for qa in (finished_run[1].model, result.model)]
    np.testing.assert_array_equal(*(encoder.embeddings.numpy() for encoder in encoders))
    assert encoders[1].embeddings.trainable


def test_fine_tuning_keeps_the_preset_if_training_does_not_beat_it(finished_run, tmp_path):
    recipe = FINE_TUNING.replace({"minutes": 1e-9, "learning_rate": 5.0})
    result = training.train(recipe, EXAMPLES, tmp_path, EXAMPLES[:4], preset=finished_run[0])
    assert (read_progress(tmp_path).step, result.best_step) == (1, 0)
    assert not find_changed_weights(finished_run[0], tmp_path)
    assert result.model.calibration == pytest.approx(finished_run[1].model.calibration, abs=0.01)


def test_fine_tuning_with_lora_changes_only_dense_layers(finished_run, tmp_path):
    recipe = FINE_TUNING.replace({"lora_rank": 2, "steps": 2, "negatives": 0})
    training.train(recipe, EXAMPLES, tmp_path, validation=[], preset=finished_run[0])
    assert find_changed_weights(finished_run[0], tmp_path) == {"kernel", "bias"}


def test_fine_tuning_follows_soft_labels_rather_than_gold_answers(finished_run, tmp_path):
    soft_labels = SoftLabels((0,), (1.0,), (3,), (1.0,))
    example = dataclasses.replace(EXAMPLES[0], context=f"Now {EXAMPLES[0].context}")
    answers = (GoldAnswer.locate(example.answers[0].text, example.context),)
    examples = [dataclasses.replace(example, answers=answers, soft_labels=soft_labels)]
    recipe = FINE_TUNING.replace({"learning_rate": 0.02, "steps": 30, "negatives": 0})
    qa = training.train(recipe, examples, tmp_path, [], finished_run[0]).model
    qa.run_eagerly = True
    assert qa.answer(example.question, example.context)["answer"] == "Now"


def test_budget_seconds_ends_the_run_and_the_schedule(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "keras_qa.training.timing.StepTimer.collect_step_seconds", lambda _, force=False: 1 - force
    )
    recipe = RECIPE.replace({"budget_seconds": 20, "schedule": "linear", "warmup_steps": 4})
    for _ in range(2):  # the second call finds a finished run
        training.train(recipe, EXAMPLES, tmp_path, validation=[])
    history = read_scores(tmp_path)["history"]
    assert [entry["step"] for entry in history] == list(range(2, 21, 2))
    expected = [0.02 * min(step / 4, 1) * (1 - (step - 1) / 20) for step in range(2, 21, 2)]
    assert [entry["learning_rate"] for entry in history] == pytest.approx(expected)


def test_cpu_batch_length_shrinks_batches_of_long_windows(tmp_path, monkeypatch):
    monkeypatch.setattr("keras_qa.batching.packing._PAIRS_FOR_ONE_BUCKET", 1)
    examples = factories.make_examples_with_lengths(8, 32, 128)
    recipe = RECIPE.replace({"epochs": 1, "cpu_batch_length": 32, "validation_share": 0})
    training.train(recipe, examples, tmp_path)
    assert read_progress(tmp_path).step == 1 + 4
    training.train(recipe.replace({"cpu_batch_length": 16}), examples, tmp_path)
    assert read_progress(tmp_path).step == 2 + 8


def test_train_in_bfloat16_returns_a_float32_model(tmp_path):
    recipe = RECIPE.replace({"steps": 1, "precision": "mixed_bfloat16", "validation_share": 0})
    qa = training.train(recipe, EXAMPLES, tmp_path).model
    assert qa.backbone.reader.compute_dtype == "float32"
