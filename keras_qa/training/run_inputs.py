"""Resolves the arguments of `train` to the recipe, the data and the initial model of a run."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from keras_qa import presets
from keras_qa.data import Example
from keras_qa.models import QuestionAnswerer
from keras_qa.training.builders import build_from_vocabulary
from keras_qa.training.builtin_recipes import complete_overrides
from keras_qa.training.data_source import DataSource
from keras_qa.training.example_source import Examples, ExampleSource, compute_fingerprint, to_files
from keras_qa.training.hardware import choose_precision
from keras_qa.training.migrations import REPLACED_PRESET, build_replaced_preset, is_released_run
from keras_qa.training.prepared_source import PreparedSource
from keras_qa.training.recipe import Recipe
from keras_qa.training.run_config import build_run_config, describe_conflicts, restore_recipe
from keras_qa.training.run_directory import RunDirectory


class RunInputs(NamedTuple):
    """What a run starts from. `is_preset_replaced` marks a run on `REPLACED_PRESET`."""

    recipe: Recipe
    data_source: DataSource
    preset_directory: Path | None
    is_preset_replaced: bool

    @property
    def is_fine_tuning(self) -> bool:
        return self.recipe.model is None

    def build_initial_model(self) -> QuestionAnswerer:
        recipe, dtype = self.recipe, choose_precision(self.recipe)
        if recipe.model:
            vocabulary = self.data_source.build_vocabulary(recipe.model)
            qa = build_from_vocabulary(recipe.model, vocabulary, dtype)
            if self.preset_directory:
                presets.load_weights(qa.backbone, self.preset_directory)
        else:
            qa = QuestionAnswerer.from_preset(self.preset_directory or "", dtype=dtype)
            if self.is_preset_replaced:
                qa = build_replaced_preset(qa.preprocessor, dtype)
            if recipe.freeze_embeddings:
                qa.backbone.token_encoder.embeddings.trainable = False
        if recipe.lora_rank:
            qa.backbone.enable_lora(recipe.lora_rank)
        return qa


def resolve_inputs(
    recipe: Recipe,
    examples: Examples | str | Path,
    validation: Sequence[Example] | None,
    preset: str | Path | None,
    run_directory: RunDirectory,
) -> RunInputs:
    """Returns the inputs of the saved run if the arguments match it, and else starts a new run."""
    if recipe.lora_rank and preset is None:
        raise ValueError("`lora_rank` needs a preset to fine-tune, since it freezes the weights.")
    recipe = complete_overrides(recipe)
    prepared, fingerprints = None, dict[str, str | None]()
    if isinstance(examples, str | Path):
        if validation is not None:
            raise ValueError("Prepared arrays include their validation data. Pass it to `prepare`.")
        prepared, files = PreparedSource(Path(examples)), []
        recipe = recipe.replace_defaults(prepared.get_default_settings())
        fingerprints["train_data"] = prepared.fingerprint
    else:
        files = to_files(examples)
        fingerprints["train_data"] = "; ".join(map(compute_fingerprint, files))
        if validation is not None:
            fingerprints["validation_data"] = compute_fingerprint(validation)

    saved, preset_directory, is_preset_replaced = run_directory.read_saved_config(), None, False
    if preset is not None:
        preset_directory = presets.resolve_preset(preset)
        fingerprints["preset"] = presets.read_metadata(preset_directory)["weights_sha256"][:12]
    run_config = build_run_config(recipe, fingerprints)
    if saved:
        is_changed = saved.get("preset") != run_config.get("preset")
        has_weights = run_directory.checkpoint_path.exists()
        if is_changed and has_weights and (preset, saved.get("preset")) == REPLACED_PRESET:
            is_preset_replaced, fingerprints["preset"] = True, saved["preset"]
        conflicts = describe_conflicts(saved, run_config | fingerprints)
        if not conflicts:
            recipe = restore_recipe(saved, recipe)
        elif run_directory.overwrite:
            saved, is_preset_replaced = None, False
        else:
            raise ValueError(
                f"Cannot resume the run in {run_directory.path}: {'; '.join(conflicts)}. "
                "Use a new output directory, or pass --overwrite to discard that run."
            )

    if prepared:
        prepared.validate_recipe(recipe)
    is_released = saved is not None and is_released_run(saved)
    data_source = prepared or ExampleSource(recipe, files, validation, is_released)
    if not saved:
        run_directory.start_run(run_config)
    return RunInputs(recipe, data_source, preset_directory, is_preset_replaced)
