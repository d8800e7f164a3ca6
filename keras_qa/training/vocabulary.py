"""Builds the tokenizer of a recipe's model, and loads its pretrained embeddings."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from keras_qa.data import Example
from keras_qa.pretrained.bert_checkpoint import BertCheckpoint
from keras_qa.pretrained.word_vectors import read_word_vectors
from keras_qa.text import Preprocessor, Tokenizer, WordPieceTokenizer, WordTokenizer
from keras_qa.training.migrations import count_released_words
from keras_qa.training.recipe import ModelRecipe


class TokenizerAndEmbeddings(NamedTuple):
    """A preprocessor, and the pretrained embedding matrix of its tokenizer if there is one."""

    preprocessor: Preprocessor
    embeddings: np.ndarray | None


def build_vocabulary(
    recipe: ModelRecipe, examples: Sequence[Example], is_released_run: bool = False
) -> TokenizerAndEmbeddings:
    """`examples` determine the vocabulary of a word tokenizer."""
    max_length, embeddings = sys.maxsize, None
    if recipe.tokens == "words":
        tokenizer, embeddings = _build_word_vocabulary(recipe, examples, is_released_run)
    elif recipe.vectors is None:
        raise ValueError(f"tokens={recipe.tokens} needs `vectors`, a BERT-family checkpoint.")
    else:
        checkpoint = BertCheckpoint(recipe.vectors)
        tokenizer = WordPieceTokenizer(checkpoint.vocabulary, lowercase=checkpoint.lowercase)
        if recipe.tokens == "contextual":
            max_length = checkpoint.max_length
        else:
            embeddings = checkpoint.get_static_embeddings(recipe.encoder.get("embedding_dim"))
    preprocessor = Preprocessor(
        tokenizer,
        window_length=min(recipe.window_length, max_length),
        max_question_length=min(recipe.max_question_length, max_length),
        max_answer_length=recipe.max_answer_length,
    )
    return TokenizerAndEmbeddings(preprocessor, embeddings)


def _build_word_vocabulary(
    recipe: ModelRecipe, examples: Sequence[Example], is_released_run: bool
) -> tuple[Tokenizer, np.ndarray | None]:
    texts = dict.fromkeys(text for e in examples for text in (e.context, e.question))
    counts = count_released_words(texts) if is_released_run else WordTokenizer.count_words(texts)
    if recipe.vectors is None:
        words, vectors = [word for word, _ in counts.most_common(recipe.max_words)], None
    else:
        data_words = {*counts, *map(str.lower, counts)}
        words, vectors = read_word_vectors(recipe.vectors, recipe.max_words, extra_words=data_words)
    options = {k: v for k, v in recipe.encoder.items() if k == "char_vocabulary_size"}
    return WordTokenizer(words, split_hangul=not is_released_run, **options), vectors
