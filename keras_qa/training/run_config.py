"""The record of a run's settings and inputs, from which the run resumes.

A resumed run takes its settings from this record, so it is unaffected by a later change to the
defaults of its recipe. Only what the caller states must match.
"""

import dataclasses
from collections.abc import Mapping
from typing import Any

from keras_qa.training.recipe import ModelRecipe, Recipe

RunConfig = dict[str, Any]

# These are not recorded, so a resumed run may change them.
_PROCESS_SETTINGS = ("minutes", "litert", "cpu_batch_length", "cpu_xla")
_INPUT_KEYS = ("train_data", "validation_data", "preset")
_RECIPE_KEYS = ("recipe", "overrides")
# These tell the recipes apart in a record of release 0.1, which lacks the recipe's name.
_IDENTIFYING_SETTINGS = ("architecture", "tokens", "vectors")


def build_run_config(recipe: Recipe, inputs: Mapping[str, str | None]) -> RunConfig:
    """Returns JSON values. `inputs` has the fingerprints of the data and of the preset."""
    settings = {k: v for k, v in recipe.get_settings().items() if k not in _PROCESS_SETTINGS}
    return settings | {
        "data_weights": list(recipe.data_weights),
        "recipe": recipe.name,
        "overrides": sorted(recipe.overrides & settings.keys()),
        **inputs,
    }


def describe_conflicts(saved: RunConfig, requested: RunConfig) -> list[str]:
    """Describes each input or overridden setting in which `requested` differs from `saved`."""
    names = [
        *_INPUT_KEYS,
        *_IDENTIFYING_SETTINGS,
        *(["recipe"] if saved.get("recipe") and requested["recipe"] else []),
        *saved.get("overrides", []),
        *requested["overrides"],
    ]
    return [
        f"{name}={requested.get(name)} differs from the saved value {saved.get(name)}"
        for name in dict.fromkeys(names)
        if saved.get(name) != requested.get(name)
    ]


def restore_recipe(saved: RunConfig, requested: Recipe) -> Recipe:
    """Returns the recipe of a saved run, with the process settings of `requested`."""
    excluded = {"architecture", *_INPUT_KEYS, *_RECIPE_KEYS}
    settings = {name: value for name, value in saved.items() if name not in excluded}
    settings |= {name: getattr(requested, name) for name in _PROCESS_SETTINGS}
    model = requested.model and ModelRecipe(saved["architecture"])
    recipe = Recipe(model, name=requested.name).replace(settings)
    return dataclasses.replace(recipe, overrides=requested.overrides)
