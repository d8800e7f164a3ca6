"""Samples a paraphrase of each sentence, translating only the candidates that it examines."""

import itertools
import random
import re
from collections.abc import Iterator, Sequence

from keras_qa.augment.quality import is_usable
from keras_qa.augment.realignment import realign_answer
from keras_qa.augment.rewriting import AugmentationStats, Paragraph
from keras_qa.augment.translators import Translator
from keras_qa.data import Example

# In characters. Translation quality degrades for longer sentences.
_MAX_SENTENCE_LENGTH = 500
_SENTENCES_PER_BATCH = 256


def back_translate(
    examples: Sequence[Example],
    translator: Translator,
    pivots: Sequence[str] = ("fr", "de"),
    beams: int = 5,
    seed: int = 0,
) -> tuple[list[Example], AugmentationStats]:
    """Returns the questions on a new version of each English paragraph for each pivot language."""
    validate_settings(pivots, beams)
    augmented, stats = [], AugmentationStats()
    for pivot, batch in itertools.product(
        pivots, split_into_batches(Paragraph.group_examples(examples))
    ):
        paraphrases = paraphrase_paragraphs(batch, translator, pivot, beams, seed)
        for paragraph, sentences in zip(batch, paraphrases, strict=True):
            augmented += paragraph.rewrite(sentences, pivot, stats)
    return augmented, stats


def validate_settings(pivots: Sequence[str], beams: int) -> None:
    are_codes = all(re.fullmatch(r"\w{2,}(:\w+)?", pivot) and pivot != "en" for pivot in pivots)
    if not pivots or not are_codes or len(set(pivots)) < len(pivots):
        raise ValueError(
            f"`pivots` must be distinct language codes other than en. Received: pivots={pivots}"
        )
    if beams < 1:
        raise ValueError(f"`beams` must be positive. Received: beams={beams}")


def split_into_batches(paragraphs: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
    """Yields batches large enough for the translator to group sentences of similar length."""
    batch, sentence_count = [], 0
    for paragraph in paragraphs:
        batch.append(paragraph)
        sentence_count += len(paragraph.sentences)
        if sentence_count >= _SENTENCES_PER_BATCH:
            yield batch
            batch, sentence_count = [], 0
    if batch:
        yield batch


def paraphrase_paragraphs(
    paragraphs: Sequence[Paragraph], translator: Translator, pivot: str, beams: int, seed: int
) -> list[list[str]]:
    """Returns each paragraph's new sentences. A sentence with no usable paraphrase is kept."""

    def translate(texts: list[str], source: str, target: str) -> dict[str, list[str]]:
        texts = list(dict.fromkeys(texts))
        results = translator(texts, source, target, beams) if texts else []
        return dict(zip(texts, results, strict=True))

    indices = [
        (p, s)
        for p, paragraph in enumerate(paragraphs)
        for s, sentence in enumerate(paragraph.sentences)
        if s not in paragraph.fixed_indices and len(sentence) <= _MAX_SENTENCE_LENGTH
    ]
    selected = [list(paragraph.sentences) for paragraph in paragraphs]
    forward_translations = translate([selected[p][s] for p, s in indices], "en", pivot)
    samplers = {
        (p, s): _ParaphraseSampler(
            selected[p][s],
            paragraphs[p].answers[s],
            forward_translations[selected[p][s]],
            beams,
            seed,
        )
        for p, s in indices
    }
    back_translations: dict[str, list[str]] = {}
    while pending := [
        text for sampler in samplers.values() if (text := sampler.advance(back_translations))
    ]:
        back_translations |= translate(pending, pivot, "en")
    for (p, s), sampler in samplers.items():
        selected[p][s] = sampler.result
    return selected


class _ParaphraseSampler:
    """Tries a sentence's k * k paraphrases in random order, and takes the first that is usable.

    This samples uniformly from the usable candidates, and leaves most of them untranslated.
    """

    def __init__(
        self, sentence: str, answers: set[str], translations: list[str], beams: int, seed: int
    ) -> None:
        self.result, self._answers = sentence, answers
        rng = random.Random(f"{seed} {sentence}".encode(errors="replace"))
        translations = [text for text in translations if text.strip()]
        if not answers:
            translations = rng.sample(translations, min(len(translations), 1))
        self._candidates = list(itertools.product(translations, range(beams)))
        rng.shuffle(self._candidates)

    def advance(self, back_translations: dict[str, list[str]]) -> str | None:
        """Returns the next pivot translation that is missing from `back_translations`, if any."""
        while self._candidates:
            pivot, beam = self._candidates[-1]
            if pivot not in back_translations:
                return pivot
            self._candidates.pop()
            text = (
                back_translations[pivot][beam].strip()
                if beam < len(back_translations[pivot])
                else ""
            )
            if is_usable(text, self.result, pivot) and all(
                realign_answer(a, text) for a in self._answers
            ):
                self.result, self._candidates = text, []
        return None
