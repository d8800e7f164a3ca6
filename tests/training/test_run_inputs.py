"""Which data, settings and output directories a run accepts. Nothing here trains."""

import dataclasses
import json

import pytest

from keras_qa import training
from keras_qa.data import SoftLabels
from keras_qa.training.example_source import ExampleSource, compute_fingerprint
from keras_qa.training.run_directory import CHECKPOINT_FILE, RunDirectory
from keras_qa.training.run_inputs import resolve_inputs
from tests import factories

EXAMPLES = factories.make_examples(20)
RECIPE = factories.make_recipe(learning_rate=0.02)
NOISY_RECIPE = factories.make_recipe(noise=1, no_answer_threshold=0.5, negatives=0.5)


def open_run(path, recipe=RECIPE, examples=EXAMPLES, overwrite=False):
    with RunDirectory(path, overwrite) as run_directory:
        return resolve_inputs(recipe, examples, None, None, run_directory)


@pytest.fixture
def run_path(tmp_path):
    open_run(tmp_path)
    (tmp_path / CHECKPOINT_FILE).touch()
    return tmp_path


@pytest.mark.parametrize(
    "arguments, message",
    [
        ({"recipe": RECIPE.replace({"seed": 1})}, "seed=1 differs from the saved value 0"),
        ({"recipe": dataclasses.replace(RECIPE, seed=1)}, "seed=1 differs"),
        ({"recipe": factories.make_recipe()}, "learning_rate=0.001 differs .* 0.02"),
        ({"recipe": factories.make_recipe("dcn_paper")}, "recipe=dcn_paper differs"),
        ({"examples": EXAMPLES[1:]}, "train_data=39 questions.* 40 questions"),
    ],
)
def test_resume_rejects_a_different_run_unless_it_overwrites(run_path, arguments, message):
    with pytest.raises(ValueError, match=message):
        open_run(run_path, **arguments)
    assert (run_path / CHECKPOINT_FILE).exists()
    open_run(run_path, **arguments, overwrite=True)
    assert not (run_path / CHECKPOINT_FILE).exists()


@pytest.mark.parametrize("overwrite", [False, True])
def test_resume_keeps_the_saved_defaults_and_takes_new_process_settings(run_path, overwrite):
    saved = json.loads((run_path / "run.json").read_text())
    (run_path / "run.json").write_text(json.dumps(saved | {"warmup_steps": 7}))
    recipe = open_run(run_path, RECIPE.replace({"minutes": 2}), overwrite=overwrite).recipe
    assert (recipe.warmup_steps, recipe.minutes, recipe.learning_rate) == (7, 2, 0.02)
    assert (run_path / CHECKPOINT_FILE).exists()


@pytest.mark.parametrize("write", [training.train, training.prepare])
@pytest.mark.parametrize("name", ["notes.txt", "run.json", "preset.json", "arrays.safetensors"])
def test_output_directory_with_other_files_is_rejected_unchanged(tmp_path, write, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(ValueError, match="--overwrite"):
        write(RECIPE, EXAMPLES, tmp_path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "{}")]


def test_overwrite_keeps_unrelated_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    open_run(tmp_path, overwrite=True)
    assert (tmp_path / "notes.txt").read_text() == "mine" and (tmp_path / "run.json").exists()


def test_train_rejects_a_locked_directory(tmp_path):
    with RunDirectory(tmp_path), pytest.raises(ValueError, match="Another run"):
        training.train(RECIPE, EXAMPLES, tmp_path, overwrite=True)


def test_train_rejects_lora_without_a_preset(tmp_path):
    with pytest.raises(ValueError, match="`lora_rank` needs a preset"):
        training.train(RECIPE.replace({"lora_rank": 2}), EXAMPLES, tmp_path)


def test_prepared_arrays_reject_another_seed_only_if_they_depend_on_it(tmp_path):
    training.prepare(NOISY_RECIPE, EXAMPLES, tmp_path / "noisy")
    with pytest.raises(ValueError, match="prepared with seed=0, but this run has seed=1"):
        open_run(tmp_path / "run", NOISY_RECIPE.replace({"seed": 1}), tmp_path / "noisy")
    training.prepare(RECIPE, EXAMPLES, tmp_path / "plain")
    inputs = open_run(tmp_path / "run", RECIPE.replace({"seed": 1}), tmp_path / "plain")
    assert inputs.recipe.seed == 1


def test_example_source_adds_noise_to_training_examples_only():
    source = ExampleSource(NOISY_RECIPE.replace({"validation_share": 0.5}), EXAMPLES, None)
    assert set(source.validation) <= set(EXAMPLES) and len(source.validation) == 20
    assert not set(source.examples) <= set(EXAMPLES)


@pytest.mark.parametrize("context_count, expected", [(20, 8), (80, 20), (200, 40)])
def test_example_source_holds_out_a_larger_fraction_of_small_data(context_count, expected):
    source = ExampleSource(training.FINE_TUNING, factories.make_examples(context_count), None)
    assert source.validation_count == expected


@pytest.mark.parametrize(
    "change",
    [lambda e: {"context": f"{e.context} Yes."}, lambda e: {"question": "Q?", "title": "other"}],
)
def test_example_source_removes_held_out_documents_from_later_files(change):
    first = [dataclasses.replace(e, question=f"Q{e.id}?", title="") for e in EXAMPLES]
    second = [dataclasses.replace(e, **change(e)) for e in first]
    source = ExampleSource(training.Recipe(validation_share=0.1), [first, second], None)
    assert (len(source.validation), len(source.examples)) == (4, 72)
    assert not {e.id for e in source.validation} & {e.id for e in source.examples}


def test_example_source_needs_one_weight_for_each_file():
    with pytest.raises(ValueError, match="3 weights and 1 files"):
        ExampleSource(training.get_recipe("qanet_paper_augmented"), EXAMPLES, None)


def test_compute_fingerprint_depends_on_soft_labels():
    variants = [None, *(SoftLabels((0,), (1.0,), (3,), (1.0,), p) for p in (0.2, 0.9))]
    examples = [dataclasses.replace(EXAMPLES[0], soft_labels=labels) for labels in variants]
    assert len({compute_fingerprint([example]) for example in examples}) == 3
