"""The tokenizers on NumPy. They give the same `Tokens` as those of `keras_qa.text`."""

import functools
import itertools
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
import tokenizers

from keras_qa.runtime.text_rules import characters, segmentation
from keras_qa.runtime.text_rules.arrays import NumpyOps
from keras_qa.runtime.text_rules.segmentation import TEXT_PREFIX, TEXT_SUFFIX, DecodedTexts

# `tokenizers` needs some hundred bytes for each token of a call.
_WORDS_PER_CALL = 4096


class _CharacterTable:
    """The flags and normalized form of all code points, each computed at its first use."""

    def __init__(self, classifier: characters.Classifier) -> None:
        self._classifier = classifier
        # The operating system allocates only the pages that are written.
        self._is_known = np.zeros(sys.maxunicode + 1, bool)
        self._flags = np.zeros(sys.maxunicode + 1, np.int32)
        self._normalized = np.zeros(
            (sys.maxunicode + 1, characters.MAX_NORMALIZED_LENGTH), np.int32
        )

    def look_up(self, code_points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        indices = code_points.astype(np.intp)
        if not (is_known := self._is_known.take(indices)).all():
            for code_point in np.unique(indices[~is_known]).tolist():
                self._flags[code_point], normalized = self._classifier(chr(code_point))
                self._normalized[code_point, : len(normalized)] = list(map(ord, normalized))
                # Written last, so that another thread never reads an incomplete row.
                self._is_known[code_point] = True
        return self._flags.take(indices), self._normalized.take(indices, axis=0)


_get_character_table = functools.cache(_CharacterTable)


class NumpyTokenizer(segmentation.BaseTokenizer):
    """Turns a list of strings into `Tokens` of NumPy arrays. Threads may share it."""

    xp = NumpyOps()

    def decode_texts(self, texts: Sequence[str]) -> DecodedTexts:
        padded = [f"{TEXT_PREFIX}{text}{TEXT_SUFFIX}" for text in texts]
        # A lone surrogate becomes "?", which keeps every offset.
        code_points = np.frombuffer("".join(padded).encode("utf-32-le", "replace"), "<i4")
        row_splits = np.array([0, *itertools.accumulate(map(len, padded))])
        table = _get_character_table(self.classifier)
        return DecodedTexts(code_points, row_splits, *table.look_up(code_points))


class NumpyWordPieceTokenizer(NumpyTokenizer, segmentation.BaseWordPieceTokenizer):
    """`keras_qa.text.WordPieceTokenizer`, with `tokenizers` for the vocabulary lookup.

    The library only splits normalized words into pieces. The offsets come from the shared rules,
    since `tokenizers` 1.0 returns none.
    """

    def __init__(self, vocabulary: Sequence[str], lowercase: bool = True) -> None:
        super().__init__(vocabulary, lowercase)
        tokenizer = tokenizers.Tokenizer(
            tokenizers.models.WordPiece(
                dict(zip(self.vocabulary, itertools.count())),
                unk_token=segmentation.UNKNOWN_PIECE,
                max_input_chars_per_word=segmentation.MAX_WORD_PIECE_WORD_LENGTH,
            )
        )
        tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
        # From version 1.0 on, only a compiled tokenizer encodes.
        self._encoder = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer

    def look_up_words(
        self, code_points: np.ndarray, starts: np.ndarray, ends: np.ndarray
    ) -> np.ndarray:
        words = _split_words(code_points, starts)
        chunks = (words[i : i + _WORDS_PER_CALL] for i in range(0, len(words), _WORDS_PER_CALL))
        token_ids = (self._encoder.encode(" ".join(chunk)).ids for chunk in chunks)
        return np.fromiter(itertools.chain.from_iterable(token_ids), np.int32)


class NumpyWordTokenizer(NumpyTokenizer, segmentation.BaseWordTokenizer):
    """`keras_qa.text.WordTokenizer`, with a dict for the vocabulary lookup."""

    @functools.cached_property
    def _token_ids(self) -> dict[str, int]:
        return dict(zip(self.vocabulary, itertools.count(1)))

    def look_up_words(
        self, code_points: np.ndarray, starts: np.ndarray, ends: np.ndarray
    ) -> np.ndarray:
        get_id, words = self._token_ids.get, _split_words(code_points, starts)
        return np.array([get_id(word) or get_id(word.lower(), 0) for word in words], np.int32)


def load_tokenizer(serialized: dict[str, Any]) -> NumpyTokenizer:
    """Builds the tokenizer that a preset's `preprocessor.json` has under `config.tokenizer`.

    >>> config = {"vocabulary": "[UNK]\\ncafe\\n##s"}
    >>> tokens = load_tokenizer({"class_name": "WordPieceTokenizer", "config": config})(["Cafés"])
    >>> tokens.features["token_ids"].tolist(), tokens.ends.tolist()
    ([1, 2], [4, 5])
    """
    class_name, config = serialized["class_name"], serialized["config"]
    if class_name not in ("WordPieceTokenizer", "WordTokenizer"):
        raise ValueError(
            "The LiteRT engine needs a `WordPieceTokenizer` or a `WordTokenizer`. "
            f"Received: {class_name!r:.40}"
        )
    config = config | {"vocabulary": config["vocabulary"].split("\n")}
    if class_name == "WordPieceTokenizer":
        return NumpyWordPieceTokenizer(**config)
    return NumpyWordTokenizer(**NumpyWordTokenizer.upgrade_config(config))


def _split_words(code_points: np.ndarray, starts: np.ndarray) -> list[str]:
    """Splits `code_points`, which contain no space, before each index of `starts`."""
    is_character = np.ones(code_points.size + starts.size, bool)
    is_character[starts + np.arange(starts.size)] = False
    spaced = np.full(is_character.size, ord(" "), "<i4")
    spaced[is_character] = code_points
    return str(spaced.data, "utf-32-le").split(" ")[1:]
