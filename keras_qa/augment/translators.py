"""Translation with beam search."""

import functools
import re
from collections.abc import Collection, Sequence
from typing import Protocol

from keras_qa.augment.engines import Seq2SeqEngine, require_engines

OPUS_MT = "Helsinki-NLP/opus-mt-{source}-{target}"
# The languages that T5 was trained to translate, by the names that its prompt uses.
_T5_LANGUAGES = {"en": "English", "fr": "French", "de": "German", "ro": "Romanian"}


class Translator(Protocol):
    def __call__(
        self, sentences: Sequence[str], source: str, target: str, beams: int
    ) -> list[list[str]]:
        """Returns up to `beams` complete translations of each sentence.

        `source` and `target` are language codes, such as `fr`.
        """


class CTranslate2Translator:
    """A Marian or T5 checkpoint on CTranslate2 with int8 weights.

    Each checkpoint is converted once, into the user's cache directory.

    Args:
        name: A model on the Hugging Face hub, or a directory. `{source}` and `{target}` in it
            stand for the language codes.
        device: `cpu`, `cuda`, or `auto` for a GPU if one works.
    """

    def __init__(self, name: str = OPUS_MT, device: str = "auto") -> None:
        require_engines(device)
        self.name = name
        self._load_engine = functools.cache(functools.partial(Seq2SeqEngine, device=device))

    def __call__(
        self, sentences: Sequence[str], source: str, target: str, beams: int
    ) -> list[list[str]]:
        source_code, target_code = (language.partition(":")[0] for language in (source, target))
        name = self.name.replace("{source}", source_code).replace("{target}", target_code)
        engine = self._load_engine(name)
        if engine.model_type == "t5":
            prompt = format_t5_prompt(source, target)
        elif engine.model_type != "marian":
            raise ValueError(f"{name} must be a Marian or T5 model. Received: {engine.model_type}")
        elif name == self.name:
            raise ValueError(f"{name} translates in one direction. Name a pair, as in {OPUS_MT}.")
        else:
            prompt = format_marian_prompt(target, engine.tokenizer.get_vocab())
        inputs = [engine.tokenize(prompt + sentence) for sentence in sentences]
        return engine.generate(
            inputs,
            beam_size=beams,
            num_hypotheses=beams,
            max_decoding_length=2 * max(map(len, inputs)),
        )


def format_t5_prompt(source: str, target: str) -> str:
    if not {source, target} <= _T5_LANGUAGES.keys():
        raise ValueError(f"T5 supports {', '.join(_T5_LANGUAGES)}. Received: {source} to {target}")
    return f"translate {_T5_LANGUAGES[source]} to {_T5_LANGUAGES[target]}: "


def format_marian_prompt(target: str, vocabulary: Collection[str]) -> str:
    """Returns the `>>id<<` token with which a multi-target Marian model selects its language.

    >>> format_marian_prompt("zh:cmn_Hans", [">>cmn_Hans<<", ">>yue<<", "a"])
    '>>cmn_Hans<< '
    """
    language_ids = [match[1] for token in vocabulary if (match := re.fullmatch(">>(.+)<<", token))]
    if not language_ids:
        return ""
    code = target.rpartition(":")[2]
    for language_id in language_ids:
        if len(language_ids) == 1 or language_id == code or (code, language_id) == ("en", "eng"):
            return f">>{language_id}<< "
    raise ValueError(
        f"The translator has several target languages, and {code!r} is not one of them. Give the "
        f"pivot as {target.partition(':')[0]}:ID, with one of {', '.join(sorted(language_ids))}."
    )
