"""Files that release 0.1 wrote still load, and give the results that the release gave.

The fixtures come from that release. Never regenerate them with newer code.
"""

import json
import logging
import shutil
from pathlib import Path

import keras
import pytest

from keras_qa import data, training
from keras_qa.models import QuestionAnswerer
from keras_qa.training.example_source import compute_fingerprint
from keras_qa.training.migrations import REPLACED_PRESET
from keras_qa.training.run_directory import RunDirectory
from keras_qa.training.run_inputs import resolve_inputs

FIXTURES = Path(__file__).parent / "fixtures" / "release_0_1"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text())
# The settings that the release recorded in `run.json` for each of its recipes.
RELEASED_RECIPES = json.loads((FIXTURES / "recipes.json").read_text())
EXAMPLES = data.read(FIXTURES / "train.json")


def assert_answers(qa, expected_answers):
    qa.run_eagerly = True  # faster than tracing for one call
    examples = EXAMPLES[: len(expected_answers)]
    answers = qa.answer([e.question for e in examples], [e.context for e in examples])
    assert answers == [
        expected | {"score": pytest.approx(expected["score"], rel=1e-3)}
        for expected in expected_answers
    ]
    qa.run_eagerly = False


def build_recipe(expected):
    return training.get_recipe(expected["recipe"]).replace(expected["settings"] | {"litert": False})


@pytest.mark.parametrize("name", EXPECTED["presets"])
def test_stored_preset_gives_the_released_answers(name):
    qa = QuestionAnswerer.from_preset(FIXTURES / "presets" / name)
    assert_answers(qa, EXPECTED["presets"][name])


def test_stored_keras_file_restores_the_optimizer_and_continues_training():
    expected = EXPECTED["keras_file"]
    qa = keras.saving.load_model(FIXTURES / "model.keras")
    assert int(qa.optimizer.iterations.numpy()) == expected["iterations"]
    assert_answers(qa, expected["answers"])

    history = qa.fit(qa.dataset(EXAMPLES, batch_size=8, shuffle=False), verbose=0).history
    assert history["loss"] == [pytest.approx(expected["next_loss"], rel=1e-4)]
    assert_answers(qa, expected["trained_answers"])


def test_stored_prepared_arrays_train_to_the_released_result(tmp_path):
    expected = EXPECTED["prepared"]
    preset = FIXTURES / "presets" / "qanet"
    qa = training.train(
        build_recipe(expected), FIXTURES / "prepared", tmp_path, preset=preset
    ).model
    assert_answers(qa, expected["answers"])


@pytest.mark.parametrize("name", EXPECTED["runs"])
def test_stored_unfinished_run_resumes_to_the_released_result(name, tmp_path, caplog):
    expected = EXPECTED["runs"][name]
    output_directory = shutil.copytree(FIXTURES / "runs" / name, tmp_path / "run")
    with caplog.at_level(logging.INFO, "keras_qa"):
        qa = training.train(build_recipe(expected), EXAMPLES, output_directory).model
    assert "Resuming from step 4" in caplog.text
    assert_answers(qa, expected["answers"])
    scores = json.loads((output_directory / "scores.json").read_text())
    assert {key: scores[key] for key in expected["scores"]} == expected["scores"]


def open_released_run(path, name, recipe, preset=None, checksum=None, examples=EXAMPLES):
    inputs = {"train_data": compute_fingerprint(examples), "validation_data": None}
    run_config = RELEASED_RECIPES[name] | inputs | {"preset": checksum}
    (path / "run.json").write_text(json.dumps(run_config))
    (path / "checkpoint.safetensors").touch()
    with RunDirectory(path) as run_directory:
        return resolve_inputs(recipe, examples, None, preset, run_directory)


@pytest.mark.parametrize("name", sorted(RELEASED_RECIPES.keys() - {"fine_tuning"}))
def test_stored_run_keeps_the_settings_of_its_released_recipe(name, tmp_path, monkeypatch):
    monkeypatch.setattr("keras_qa.training.run_inputs.ExampleSource", lambda *_: None)
    recipe = open_released_run(tmp_path, name, training.get_recipe(name)).recipe
    settings = json.loads(json.dumps(recipe.get_settings()))
    expected = RELEASED_RECIPES[name]
    assert {key: settings[key] for key in expected} == expected
    assert recipe.noise == 0 and "encoder.line_breaks" not in settings


def test_stored_run_rejects_another_recipe(tmp_path):
    with pytest.raises(ValueError, match="tokens=contextual differs from the saved value word_p"):
        open_released_run(tmp_path, "qanet_tiny_en", training.get_recipe("qanet_minilm_en"))


def test_stored_fine_tuning_run_keeps_the_architecture_of_its_preset(tmp_path):
    inputs = open_released_run(tmp_path, "fine_tuning", training.FINE_TUNING, *REPLACED_PRESET)
    assert (inputs.recipe.epochs, inputs.recipe.verify_negatives) == (3, False)
    assert inputs.build_initial_model().backbone.count_params() == 17_707_682


def test_stored_prepared_arrays_supply_the_defaults_that_have_changed(tmp_path):
    settings = EXPECTED["prepared"]["settings"]
    names = ("vectors", "encoder.embedding_dim", "encoder.char_vocabulary_size")
    overrides = {"tokens": "words"} | {name: settings[name] for name in names}
    recipe = training.get_recipe("qanet_tiny_en").replace(overrides)
    with RunDirectory(tmp_path) as run_directory:
        recipe = resolve_inputs(recipe, FIXTURES / "prepared", None, None, run_directory).recipe
    assert (recipe.noise, recipe.negatives, recipe.model.encoder["line_breaks"]) == (0, 0, False)


def test_stored_run_keeps_its_word_vocabulary(tmp_path):
    examples = [data.Example("민수는 서울에서 살았다.", "labo-\nratory co\xadop 東京, labo")]
    recipe = training.get_recipe("qanet_tiny")
    source = open_released_run(tmp_path, "qanet_tiny", recipe, examples=examples).data_source
    tokenizer = source.build_vocabulary(recipe.model).preprocessor.tokenizer
    assert " ".join(tokenizer.vocabulary) == "labo - ratory co op 東 京 , 민수는 서울에서 살았다 ."
    assert not tokenizer.split_hangul


def test_stored_run_keeps_its_validation_split(tmp_path):
    examples = [
        data.Example(f"Q{i}?", f"Text {i // 2}", title="" if i % 2 else f"T{i}", is_impossible=True)
        for i in range(20)
    ]
    recipe = training.get_recipe("qanet_tiny")
    source = open_released_run(tmp_path, "qanet_tiny", recipe, examples=examples).data_source
    assert [example.question for example in source.validation] == ["Q10?", "Q18?"]
