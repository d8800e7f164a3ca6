"""The built-in recipes: one for each paper and each preset, and the one for fine-tuning."""

import dataclasses
from typing import Any

from keras_qa.training.recipe import ModelRecipe, Recipe

_MINILM = "sentence-transformers/all-MiniLM-L6-v2"
_QANET_PAPER = {
    "encoder.freeze_table": True,
    "l2": 3e-7,
    "steps": 150_000,
    "batch_size": 32,
    "negatives": 0.0,
    "learning_rate": 1e-3,
    "schedule": "constant",
    "warmup_steps": 1000,
    "beta_1": 0.8,
    "validation_share": 0.02,
    "cpu_batch_length": 128,
    # On a CPU, XLA doubles this model's memory and does not shorten its step.
    "cpu_xla": False,
}
_DCN_PAPER = {
    "encoder.freeze_table": True,
    "encoder.learn_unknown": False,
    "encoder.char_filters": 0,
    "encoder.highway_layers": 0,
    "encoder.dropout": 0.0,
    "hidden_dim": 200,
    "window_length": 600,
    "epochs": 20,
    "batch_size": 32,
    "negatives": 0.0,
    "learning_rate": 1e-3,
    "schedule": "constant",
    "warmup_steps": 0,
    "average_decay": 0.0,
    "validation_share": 0.02,
    "cpu_batch_length": 128,
    # On a CPU, XLA shortens a step of this size by less than a tenth.
    "cpu_xla": False,
}
_DCN_PLUS_PAPER = _DCN_PAPER | {"objective": "mixed"}
_GRU_VARIANT = {
    "cell": "gru",
    "sentinel": False,
    "reads": "encodings",
    "project_every_question": True,
}

_TINY = {
    "tokens": "word_pieces",
    "vectors": _MINILM,
    "encoder.freeze_table": True,
    "match_hints": True,
    "no_answer_threshold": 0.5,
    "batch_size": 32,
    "negatives": 0.1,
    "hard_negatives": False,
    "optimizer": "muon",
    "learning_rate": 2e-3,
    "warmup_steps": 100,
    "beta_2": 0.98,
    "weight_decay": 0.1,
    "clip_norm": 2.0,
    "validation_share": 0.02,
}
_QANET_TINY = _TINY | {
    "encoder.embedding_dim": 256,
    "hidden_dim": 96,
    "num_heads": 2,
    "embedding_convolutions": 2,
    "num_blocks": 4,
    "num_passes": 1,
    "positions": "distance",
    "stochastic_depth": 0.0,
    "epochs": 4,
}
_QANET_MINILM = {
    "tokens": "contextual",
    "reader_from": "qanet_tiny_en",
    "dropout": 0.05,
    "encoder.layer_dropout": 0.1,
    "negatives": 0.2,
    "hard_negatives": True,
    "learning_rate": 1.5e-3,
    "pretrained_rate": 0.13,
    "epochs": 3,
}
_DCN_TINY = _TINY | {
    "encoder.embedding_dim": 128,
    "encoder.dropout": 0.0,
    "hidden_dim": 64,
    "pool_size": 4,
    "max_iterations": 3,
    "dropout": 0.1,
    "learning_rate": 3e-3,
    "clip_norm": 5.0,
    "epochs": 1.5,
}
_DCN_PLUS_TINY = _DCN_TINY | {"num_experts": 4, "word_dropout": 0.025, "epochs": 1.9}
_NOISE = {"noise": 1.0, "encoder.line_breaks": True}
_ANY_LANGUAGE = _QANET_TINY | {"validation_share": 0.1}
_LEARNED_WORDS = {
    "tokens": "words",
    "vectors": None,
    "encoder.embedding_dim": 64,
    "encoder.char_filters": 32,
    "encoder.char_embedding_dim": 16,
    "encoder.highway_layers": 0,
    "num_blocks": 2,
}
_MULTILINGUAL_WORD_PIECES = {
    "vectors": "google-bert/bert-base-multilingual-cased",
    "encoder.embedding_dim": 128,
}


def _define_recipe(name: str, architecture: str, *settings: dict[str, Any]) -> Recipe:
    """Applies each of `settings` in turn, as the defaults of a new recipe."""
    recipe = Recipe(ModelRecipe(architecture), name=name)
    for changes in settings:
        recipe = recipe.replace(changes)
    return dataclasses.replace(recipe, overrides=frozenset())


_RECIPE_LIST = (
    _define_recipe("qanet_paper", "qanet", _QANET_PAPER),
    # The original data, then its paraphrases through French and through German.
    _define_recipe(
        "qanet_paper_augmented",
        "qanet",
        _QANET_PAPER,
        {"data_weights": (3, 1, 1), "steps": 340_000},
    ),
    _define_recipe("dcn_paper", "dcn", _DCN_PAPER),
    _define_recipe("dcn_plus_paper", "dcn_plus", _DCN_PLUS_PAPER),
    _define_recipe("dcn_plus_gru", "dcn_plus", _DCN_PLUS_PAPER, _GRU_VARIANT),
    _define_recipe("qanet_minilm_en", "qanet", _QANET_TINY, _QANET_MINILM, _NOISE),
    _define_recipe("qanet_tiny_en", "qanet", _QANET_TINY, {"epochs": 5.5}, _NOISE),
    _define_recipe("dcn_tiny_en", "dcn", _DCN_TINY, _NOISE),
    _define_recipe("dcn_plus_tiny_en", "dcn_plus", _DCN_PLUS_TINY, _NOISE),
    _define_recipe("qanet_tiny", "qanet", _ANY_LANGUAGE, _LEARNED_WORDS),
    _define_recipe("qanet_tiny_multilingual", "qanet", _ANY_LANGUAGE, _MULTILINGUAL_WORD_PIECES),
)
RECIPES = {str(recipe.name): recipe for recipe in _RECIPE_LIST}
FINE_TUNING = Recipe(name="fine_tuning")


def get_recipe(name: str) -> Recipe:
    if name not in RECIPES:
        raise ValueError(f"Unknown recipe {name!r}. Expected one of {', '.join(RECIPES)}.")
    return RECIPES[name]


def complete_overrides(recipe: Recipe) -> Recipe:
    """Adds to `overrides` the settings that were changed without `Recipe.replace`.

    For a recipe that derives from no built-in one, these are all its settings.
    """
    base = FINE_TUNING if recipe.name == FINE_TUNING.name else RECIPES.get(recipe.name or "")
    defaults = base.get_settings() if base else {}
    changed = {name for name, _ in recipe.get_settings().items() - defaults.items()}
    return dataclasses.replace(recipe, overrides=recipe.overrides | changed)
