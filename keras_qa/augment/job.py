"""Back-translates examples into a file, as a resumable job."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from keras_qa.augment.job_runner import Job, compute_fingerprint
from keras_qa.augment.paraphrasing import (
    paraphrase_paragraphs,
    split_into_batches,
    validate_settings,
)
from keras_qa.augment.rewriting import AugmentationStats, Paragraph
from keras_qa.augment.translators import Translator
from keras_qa.data import Example

COMMAND = "augment"


def back_translate_file(
    examples: Sequence[Example],
    output: str | Path,
    translator: Translator,
    pivots: Sequence[str] = ("fr", "de"),
    beams: int = 5,
    seed: int = 0,
    shard: tuple[int, int] = (1, 1),
    progress: bool = False,
    minutes: float = float("inf"),
    overwrite: bool = False,
) -> AugmentationStats:
    """Writes the result of `back_translate` to `output`. Repeating the call resumes the job.

    `Job` describes `output` and the arguments from `seed` on. Shards consist of paragraphs.
    """
    validate_settings(pivots, beams)
    job = Job(output, seed, shard, minutes, progress, overwrite)
    job.check_output(COMMAND)
    paragraphs = job.select_shard(Paragraph.group_examples(examples))
    batches = list(itertools.product(pivots, split_into_batches(paragraphs)))
    settings = {
        "translator": getattr(translator, "name", None),
        "pivots": list(pivots),
        "beams": beams,
        "data": compute_fingerprint([p.context, [e.spans for e in p.examples]] for p in paragraphs),
    }

    def load_models() -> None:
        for pivot in pivots:
            for source, target in (("en", pivot), (pivot, "en")):
                translator(["1, 2, 3."], source, target, beams)

    def process_batch(batch: tuple[str, list[Paragraph]]) -> list[list[str]]:
        pivot, batch_paragraphs = batch
        return paraphrase_paragraphs(batch_paragraphs, translator, pivot, beams, seed)

    augmented, stats = [], AugmentationStats()
    with job.run_batches(settings, batches, process_batch, load_models) as results:
        for (pivot, batch_paragraphs), paraphrases in zip(batches, results, strict=False):
            for paragraph, sentences in zip(batch_paragraphs, paraphrases, strict=True):
                augmented += paragraph.rewrite(sentences, pivot, stats)
        job.write_examples(augmented, COMMAND)
        if len(results) == len(batches):
            job.progress_path.unlink(missing_ok=True)
    return stats
