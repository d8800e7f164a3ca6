"""Resumes the runs of release 0.1.

Its checkpoints store neither the validation split nor the vocabulary that their embedding rows
follow, so both are derived from the data again, by that release's rules.
"""

import collections
import operator
import random
from collections.abc import Iterable, Sequence
from typing import Any

from keras_qa.data import Example
from keras_qa.models import ContextualEncoder, QANetBackbone, QuestionAnswerer
from keras_qa.text import Preprocessor
from keras_qa.text.tokenizer import encode_utf8
from keras_qa.utils.backend import tensorflow_text, tf

# The name and the checksum prefix of the one built-in preset whose weights have since changed.
REPLACED_PRESET = ("qanet_minilm_en", "b13aa64413c7")
# The values with which the settings that the release lacks reproduce its behaviour.
_ADDED_SETTINGS = {"noise": 0.0, "verify_negatives": False, "freeze_embeddings": False}
_ISOLATED_CHARACTER = (
    r"[\pP\pS\p{Han}\p{Hiragana}\p{Katakana}\x{30fc}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]\pM*"
)


def is_released_run(run_config: dict[str, Any]) -> bool:
    return "recipe" not in run_config


def migrate_run_config(run_config: dict[str, Any]) -> dict[str, Any]:
    return _ADDED_SETTINGS | run_config


def build_replaced_preset(preprocessor: Preprocessor, dtype: str) -> QuestionAnswerer:
    """Builds `REPLACED_PRESET` without its weights, which a run's checkpoint contains."""
    backbone = QANetBackbone(
        ContextualEncoder(preprocessor.tokenizer.vocabulary_size, layer_dropout=0.1, dtype=dtype),
        hidden_dim=96,
        num_heads=2,
        embedding_convolutions=2,
        num_blocks=4,
        num_passes=1,
        positions="distance",
        match_hints=True,
        dropout=0.05,
        stochastic_depth=0.0,
        dtype=dtype,
    )
    return QuestionAnswerer(
        backbone, preprocessor, no_answer_threshold=0.5, calibration=(0.8458, 0.9255)
    )


def count_released_words(texts: Iterable[str]) -> collections.Counter[str]:
    """Counts words without joining hyphenated ones or splitting Korean ones."""
    encoded = tf.constant([encode_utf8(text.replace("\0", " ")) for text in texts], tf.string)
    delimiter = rf"[\pZ\p{{Cc}}\p{{Cf}}]+|{_ISOLATED_CHARACTER}"
    words = tensorflow_text.regex_split(encoded, delimiter, _ISOLATED_CHARACTER).values
    return collections.Counter(map(bytes.decode, words.numpy()))


def split_released_examples(
    examples: Sequence[Example], fraction: float
) -> tuple[list[Example], list[Example]]:
    """Like `split_by_document`, but a context with several titles can be on both sides."""
    target_size = fraction * len(examples)
    for get_key in map(operator.attrgetter, ("document", "context", "question")):
        sizes = list(collections.Counter(map(get_key, examples)).items())
        random.Random(0).shuffle(sizes)
        held_out, remaining = set(), target_size
        for key, size in sizes:
            if size <= remaining:
                held_out.add(key)
                remaining -= size
        if not held_out and target_size >= 1 and len(sizes) > 1:
            key, size = min(sizes, key=operator.itemgetter(1))
            held_out = {key} if size <= 3 * target_size else set()
        if held_out:
            break
    return (
        [example for example in examples if get_key(example) not in held_out],
        [example for example in examples if get_key(example) in held_out],
    )
