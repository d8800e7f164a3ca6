"""The examples that a run trains and validates on."""

import dataclasses
import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any

import numpy as np

from keras_qa.batching.features import TokenizedDataset
from keras_qa.batching.featurizer import Featurizer
from keras_qa.batching.noise import add_noise
from keras_qa.data import Example, split_by_document
from keras_qa.evaluation.squad_metrics import require_labels
from keras_qa.models import QuestionAnswerer
from keras_qa.text import Preprocessor
from keras_qa.training.migrations import split_released_examples
from keras_qa.training.negatives import drop_cross_context_pairs, sample_verified_negatives
from keras_qa.training.recipe import ModelRecipe, Recipe
from keras_qa.training.vocabulary import TokenizerAndEmbeddings, build_vocabulary
from keras_qa.utils.backend import is_tensorflow_backend

logger = logging.getLogger(__name__)

# The examples of one file, or a list of them for each of several files.
Examples = Sequence[Example] | Sequence[Sequence[Example]]
Files = list[Sequence[Example]]

# The default `validation_share` aims for a minimum number of questions, within these bounds.
_MIN_VALIDATION_COUNT = 20
_VALIDATION_SHARE_BOUNDS = (0.1, 0.2)


class ExampleSource:
    """A `DataSource` of examples.

    Without `validation`, documents of the first file are held out of all files. `is_released_run`
    selects the split and the vocabulary of `migrations`.
    """

    def __init__(
        self,
        recipe: Recipe,
        examples: Examples,
        validation: Sequence[Example] | None,
        is_released_run: bool = False,
    ) -> None:
        files = to_files(examples)
        if recipe.data_weights and len(recipe.data_weights) != len(files):
            raise ValueError(
                "`data_weights` needs one weight for each training file. "
                f"Received: {len(recipe.data_weights)} weights and {len(files)} files"
            )
        if validation is None:
            files, validation = _hold_out(files, recipe.validation_share, is_released_run)
        elif validation:
            require_labels(validation)
        self.recipe, self.validation, self.validation_count = recipe, validation, len(validation)
        self._is_released_run = is_released_run
        self._files: Files = [add_noise(file, recipe.noise, recipe.seed) for file in files]
        self.examples = [example for file in self._files for example in file]

    def build_vocabulary(self, model: ModelRecipe) -> TokenizerAndEmbeddings:
        return build_vocabulary(model, self.examples, self._is_released_run)

    def build_train_dataset(
        self, preprocessor: Preprocessor, supports_no_answer: bool
    ) -> TokenizedDataset:
        return self._featurize(self._files, preprocessor, supports_no_answer)

    def build_fine_tuning_dataset(self, qa: QuestionAnswerer) -> TokenizedDataset:
        """Like `build_train_dataset`, but applies `verify_negatives` with the preset `qa`."""
        recipe = self.recipe
        if not (recipe.verify_negatives and recipe.negatives and qa.supports_no_answer):
            return self.build_train_dataset(qa.preprocessor, qa.supports_no_answer)
        # Without titles, `Featurizer` samples from the other windows of a question's own context.
        files = [[dataclasses.replace(e, title="") for e in file] for file in self._files]
        if is_tensorflow_backend():
            for file in files:
                file += sample_verified_negatives(qa, file, recipe.negatives, recipe.seed)
        return drop_cross_context_pairs(self._featurize(files, qa.preprocessor, True))

    def build_validation_dataset(
        self, preprocessor: Preprocessor, supports_no_answer: bool
    ) -> TokenizedDataset | None:
        if not self.validation:
            return None
        return Featurizer(self.validation, preprocessor).build_dataset(supports_no_answer)

    def _featurize(
        self,
        files: Sequence[Sequence[Example]],
        preprocessor: Preprocessor,
        supports_no_answer: bool,
    ) -> TokenizedDataset:
        examples = [example for file in files for example in file]
        dataset = Featurizer(examples, preprocessor).build_dataset(
            supports_no_answer,
            self.recipe.negatives if supports_no_answer else 0.0,
            self.recipe.seed,
            [index for index, file in enumerate(files) for _ in file],
            self.recipe.hard_negatives,
        )
        dataset = dataset.drop_unlabelled()
        skipped_count = len(examples) - len(np.unique(dataset.pairs.example))
        if skipped_count == len(examples):
            raise ValueError(
                "No training question has an answer in its context. If the answer column has "
                "another name, pass `--columns answer=<name>` (`columns=` in Python)."
            )
        if skipped_count:
            logger.warning("Skipped %d questions that have no answer to train on.", skipped_count)
        return dataset


def to_files(examples: Any) -> Files:
    """Returns one sequence of examples for each file."""
    return [examples] if all(isinstance(item, Example) for item in examples) else list(examples)


def compute_fingerprint(examples: Sequence[Example]) -> str:
    """Returns a description that changes with any field that training uses."""
    digest = hashlib.sha256()
    context_indices: dict[str, int] = {}
    for e in examples:
        # A context may be long and have many questions, so it is hashed once.
        context = context_indices.get(e.context, e.context)
        context_indices.setdefault(e.context, len(context_indices))
        fields = [e.question, context, e.answers, e.title, e.is_impossible]
        digest.update(json.dumps([*fields, e.soft_labels] if e.soft_labels else fields).encode())
    return f"{len(examples)} questions, {digest.hexdigest()[:12]}"


def _hold_out(
    files: Files, fraction: float | None, is_released_run: bool
) -> tuple[Files, list[Example]]:
    if fraction is None:
        minimum_fraction = _MIN_VALIDATION_COUNT / max(len(files[0]), 1)
        fraction = float(np.clip(minimum_fraction, *_VALIDATION_SHARE_BOUNDS))
    split = split_released_examples if is_released_run else split_by_document
    first, held_out = split(files[0], fraction)

    def get_keys(example: Example) -> tuple[str, ...]:
        # A paraphrase in a later file keeps its question and its title.
        return example.document, example.context, example.question

    keys = {key for example in held_out for key in get_keys(example)}
    others = [[e for e in file if keys.isdisjoint(get_keys(e))] for file in files[1:]]
    return [first, *others], [e for e in held_out if e.answers or e.is_impossible]
