"""Recipes, and training runs that checkpoint and resume."""

from keras_qa.training.builders import build_model, compile_model
from keras_qa.training.builtin_recipes import FINE_TUNING, RECIPES, get_recipe
from keras_qa.training.prepared_source import prepare
from keras_qa.training.recipe import ModelRecipe, Recipe
from keras_qa.training.trainer import TrainingResult, train

__all__ = [
    "FINE_TUNING",
    "RECIPES",
    "ModelRecipe",
    "Recipe",
    "TrainingResult",
    "build_model",
    "compile_model",
    "get_recipe",
    "prepare",
    "train",
]
