"""Builds the model, the optimizer and the batches that a recipe describes."""

import re
from collections.abc import Sequence
from typing import Any

import keras

from keras_qa.batching.features import TokenizedDataset
from keras_qa.batching.packing import PackedBatcher
from keras_qa.data import Example
from keras_qa.models import (
    ContextualEncoder,
    DistillationLoss,
    MixedObjective,
    QuestionAnswerer,
    SpanCrossEntropy,
    StableOptimizer,
    TokenEncoder,
    WordEncoder,
    WordPieceEncoder,
)
from keras_qa.optimizers.schedules import LinearWarmupAndDecay, LogarithmicWarmup
from keras_qa.training import hardware
from keras_qa.training.recipe import BACKBONES, ModelRecipe, Recipe
from keras_qa.training.vocabulary import TokenizerAndEmbeddings, build_vocabulary
from keras_qa.utils.backend import get_replica_count

# The RMS of Muon's updates, in units of the learning rate. Keras's 0.2 suits larger models.
_MUON_RMS_RATE = 0.5
_LOSSES = {
    "cross_entropy": SpanCrossEntropy,
    "mixed": MixedObjective,
    "distillation": DistillationLoss,
}


def build_model(
    recipe: ModelRecipe, examples: Sequence[Example], dtype: str = "float32"
) -> QuestionAnswerer:
    """Returns an untrained model. `examples` determine the vocabulary of a word tokenizer."""
    return build_from_vocabulary(recipe, build_vocabulary(recipe, examples), dtype)


def build_from_vocabulary(
    recipe: ModelRecipe, vocabulary: TokenizerAndEmbeddings, dtype: str
) -> QuestionAnswerer:
    token_encoder = _build_token_encoder(recipe, vocabulary, dtype)
    backbone = BACKBONES[recipe.architecture](token_encoder, **recipe.backbone, dtype=dtype)
    return QuestionAnswerer(
        backbone, vocabulary.preprocessor, recipe.no_answer_threshold, recipe.l2
    )


def compile_model(
    qa: QuestionAnswerer, recipe: Recipe, total_steps: int, has_soft_labels: bool = False
) -> None:
    """Compiles `qa` for a run of `total_steps`. `has_soft_labels` resolves `objective="auto"`."""
    default_objective = "distillation" if has_soft_labels else "cross_entropy"
    qa.compile(
        optimizer=StableOptimizer(
            _build_optimizer(qa, recipe, total_steps),
            recipe.clip_norm,
            recipe.average_decay,
            recipe.pretrained_rate,
        ),
        loss=_LOSSES[default_objective if recipe.objective == "auto" else recipe.objective](),
        jit_compile=hardware.choose_jit_compile(recipe, total_steps),
        steps_per_execution=recipe.steps_per_call,
    )


def build_training_batcher(
    qa: QuestionAnswerer, recipe: Recipe, tokenized_dataset: TokenizedDataset
) -> PackedBatcher:
    return PackedBatcher(
        tokenized_dataset,
        recipe.batch_size,
        seed=recipe.seed,
        replicas=get_replica_count(qa),
        max_buckets=recipe.max_buckets,
        source_weights=recipe.data_weights,
        full_batch_length=None if hardware.get_compute_capabilities() else recipe.cpu_batch_length,
    )


def _build_learning_rate(recipe: Recipe, total_steps: int) -> Any:
    if recipe.schedule == "constant":
        return LogarithmicWarmup(recipe.learning_rate, recipe.warmup_steps)
    if recipe.budget_seconds:
        return recipe.learning_rate  # a variable, which `TimeBudgetScheduler` assigns
    return LinearWarmupAndDecay(recipe.learning_rate, recipe.warmup_steps, total_steps)


def _build_optimizer(qa: QuestionAnswerer, recipe: Recipe, total_steps: int) -> keras.Optimizer:
    rate, decay = _build_learning_rate(recipe, total_steps), recipe.weight_decay or None
    if recipe.optimizer == "adam":
        return keras.optimizers.Adam(rate, recipe.beta_1, recipe.beta_2, weight_decay=decay)
    if recipe.optimizer == "sgd":
        return keras.optimizers.SGD(rate, weight_decay=decay)
    pretrained = qa.backbone.token_encoder.pretrained_variables
    return keras.optimizers.Muon(
        rate,
        recipe.beta_1,
        recipe.beta_2,
        weight_decay=decay,
        adam_weight_decay=None,
        rms_rate=_MUON_RMS_RATE,
        exclude_embeddings=False,
        exclude_layers=["embeddings$", *(f"^{re.escape(v.path)}$" for v in pretrained)],
    )


def _build_token_encoder(
    recipe: ModelRecipe, vocabulary: TokenizerAndEmbeddings, dtype: str
) -> TokenEncoder:
    options, embeddings = {**recipe.encoder, "dtype": dtype}, vocabulary.embeddings
    if recipe.tokens == "contextual":
        return ContextualEncoder.from_checkpoint(recipe.vectors or "", **options)
    vocabulary_size = vocabulary.preprocessor.tokenizer.vocabulary_size
    if embeddings is None:
        return WordEncoder(vocabulary_size, **options | {"freeze_table": False})
    options["embedding_dim"] = embeddings.shape[1]
    if recipe.tokens == "words":
        word_encoder = WordEncoder(vocabulary_size, **options)
        word_encoder.load_word_vectors(embeddings)
        return word_encoder
    word_piece_encoder = WordPieceEncoder(len(embeddings), **options)
    word_piece_encoder.load_embeddings(embeddings)
    return word_piece_encoder
