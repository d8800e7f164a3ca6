"""Back-translation against the same model under transformers' `generate`."""

import functools
import random
from collections.abc import Iterator, Sequence

import torch
import transformers

from keras_qa import augment
from keras_qa.augment.translators import format_t5_prompt
from keras_qa.data import Example
from keras_qa.utils.sentences import find_sentence_spans
from tools.benchmark.timing import THREADS, format_header, format_row, time_interleaved
from tools.samples import group_by_paragraph

_BATCH_SIZE = 16


class TransformersTranslator:
    """A T5 model in float32, on batches sorted by length."""

    def __init__(self, name: str) -> None:
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        self.model = transformers.AutoModelForSeq2SeqLM.from_pretrained(name).eval()

    def __call__(
        self, sentences: Sequence[str], source: str, target: str, beams: int
    ) -> list[list[str]]:
        ordered = sorted(sentences, key=len)
        translated: dict[str, list[str]] = {}
        for i in range(0, len(ordered), _BATCH_SIZE):
            batch = ordered[i : i + _BATCH_SIZE]
            prompts = [format_t5_prompt(source, target) + sentence for sentence in batch]
            inputs = self.tokenizer(prompts, padding=True, return_tensors="pt")
            outputs = self.model.generate(
                **inputs,
                num_beams=beams,
                num_return_sequences=beams,
                max_new_tokens=2 * inputs.input_ids.shape[1],
            )
            texts = self.tokenizer.batch_decode(outputs, skip_special_tokens=True)
            translated |= {s: texts[j * beams : (j + 1) * beams] for j, s in enumerate(batch)}
        return [translated[sentence] for sentence in sentences]


def run(examples: Sequence[Example], name: str, beams: int, count: int) -> Iterator[str]:
    """Yields a Markdown table. Both engines skip the translations that the result does not need."""
    torch.set_num_threads(THREADS)
    sample = [
        e for group in random.Random(0).sample(group_by_paragraph(examples), count) for e in group
    ]
    sentences = sum(
        len(find_sentence_spans(group[0].context)) for group in group_by_paragraph(sample)
    )
    translators: dict[str, augment.Translator] = {
        "CTranslate2, int8": augment.CTranslate2Translator(name, device="cpu"),
        "transformers": TransformersTranslator(name),
    }
    timings = time_interleaved(
        {
            engine: functools.partial(
                augment.back_translate, translator=translator, pivots=["fr"], beams=beams
            )
            for engine, translator in translators.items()
        },
        warm_up=[[Example("Who?", "Ann ran home.")]],
        rounds=[[sample]],
    )
    rate, baseline_rate = (sentences / timing.seconds.sum() for timing in timings.values())
    yield from format_header("Sentences per second", *translators, "Ratio")
    workload = f"{sentences} through French and back, {beams} beams"
    yield format_row(
        workload, f"{rate:.2f}", f"{baseline_rate:.2f}", f"{rate / baseline_rate:.1f}x"
    )
