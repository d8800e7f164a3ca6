"""Writes a file of model-labelled questions for passages and for existing examples."""

import collections
import dataclasses
import itertools
import logging
import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from keras_qa.augment.job_runner import Job, compute_fingerprint
from keras_qa.data import Example, GoldAnswer, SoftLabels
from keras_qa.distillation.generator import QuestionGenerator
from keras_qa.distillation.passages import Passage
from keras_qa.distillation.perturbation import find_names, perturb_question
from keras_qa.distillation.teacher import Teacher

logger = logging.getLogger(__name__)

COMMAND = "distill"
# Consecutive passages stay together, so that each has neighbours to draw negative samples from.
_PASSAGES_PER_GROUP, _GROUPS_PER_BATCH = 4, 3
_EXAMPLE_CHARACTERS_PER_BATCH = 100_000
# The probabilities that a passage gets one question of each type.
_PERTURBED_RATE, _MISMATCHED_RATE = 0.4, 0.25
_GOLD_WEIGHT = 0.5


class _Batch(NamedTuple):
    """Either passages to generate questions for, or the indices of examples to label."""

    passages: Sequence[Passage] = ()
    example_indices: Sequence[int] = ()


def label_to_file(
    job: Job,
    passages: Sequence[Passage],
    examples: Sequence[Example],
    generator: QuestionGenerator,
    teacher: Teacher,
) -> list[Example]:
    """Labels `examples` and new questions about `passages`, and writes both to `job.output`.

    Batches run in random order, so a time budget yields a uniform sample. The progress file is
    kept, and the same call again returns the same examples without loading a model.

    Returns:
        The content of the file. It starts with `examples`, of which those that already have soft
        labels are unchanged, and those that the time budget did not reach keep only gold labels.
    """
    job.check_output(COMMAND)
    examples = list(job.select_shard(examples))
    batches = [*_batch_passages(passages, job), *_batch_examples(examples, job.seed)]
    random.Random(job.seed).shuffle(batches)
    models = {"teacher": teacher.name, "generator": generator.name, "prompt": generator.prompt}
    settings = models | {
        "shard": list(job.shard),
        "documents": compute_fingerprint(passages),
        "train_data": compute_fingerprint((e.question, e.context) for e in examples),
    }

    def load_models() -> None:
        teacher.label_questions([("Which model?", "This model.")])
        if passages:
            generator.generate_questions(["This model."], job.seed)

    def process_batch(batch: _Batch) -> list[Any]:
        if batch.passages:
            return _label_passages(batch.passages, generator, teacher, job.seed)
        pairs = [(examples[i].question, examples[i].context) for i in batch.example_indices]
        return teacher.label_questions(pairs)

    generated: list[Example] = []
    with job.run_batches(settings, batches, process_batch, load_models) as results:
        for batch, rows in zip(batches, results, strict=False):
            if batch.passages:
                generated += (_build_example(batch.passages[row[0]], *row[1:]) for row in rows)
            for index, fields in zip(batch.example_indices, rows, strict=False):
                examples[index] = add_soft_labels(examples[index], _parse_labels(fields))
        examples = [e for e in examples if e.answers or e.is_impossible or e.soft_labels]
        if not examples and not generated:
            raise ValueError(f"The generator {generator.name} wrote no usable question.")
        job.write_examples([*examples, *generated], COMMAND, labels="model-labelled", **models)
    logger.info("Wrote %s: %s.", job.output, _format_summary(examples, generated))
    return [*examples, *generated]


def add_soft_labels(example: Example, labels: SoftLabels) -> Example:
    """Mixes `labels` with the gold label of `example`, or derives a hard label if it has none."""
    if example.spans:
        start, end = example.spans[0]
        labels = SoftLabels(
            *_mix_gold_offset(labels.start_offsets, labels.start_probabilities, start),
            *_mix_gold_offset(labels.end_offsets, labels.end_probabilities, end),
            answer_probability=1.0,
        )
    elif example.is_impossible:
        probability = round((1 - _GOLD_WEIGHT) * labels.answer_probability, 4)
        labels = labels._replace(answer_probability=probability)
    elif example.answers:
        # The gold answer is not in the context, so the teacher's span would contradict it.
        return example
    elif labels.answer_probability < 0.5:
        example = dataclasses.replace(example, is_impossible=True)
    elif span := _find_best_span(labels):
        answer = GoldAnswer(example.context[slice(*span)], span[0])
        example = dataclasses.replace(example, answers=(answer,))
    return dataclasses.replace(example, soft_labels=labels)


def _batch_passages(passages: Sequence[Passage], job: Job) -> Iterator[_Batch]:
    groups = _split(passages, _PASSAGES_PER_GROUP)
    random.Random(job.seed).shuffle(groups)
    for batch_groups in _split(job.select_shard(groups), _GROUPS_PER_BATCH):
        yield _Batch(passages=list(itertools.chain.from_iterable(batch_groups)))


def _batch_examples(examples: Sequence[Example], seed: int) -> Iterator[_Batch]:
    indices = [index for index, example in enumerate(examples) if example.soft_labels is None]
    random.Random(seed).shuffle(indices)
    offsets = itertools.accumulate(len(examples[index].context) for index in indices)
    for _, rows in itertools.groupby(
        zip(indices, offsets, strict=True), lambda row: row[1] // _EXAMPLE_CHARACTERS_PER_BATCH
    ):
        yield _Batch(example_indices=[index for index, _ in rows])


def _split(items: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _label_passages(
    passages: Sequence[Passage], generator: QuestionGenerator, teacher: Teacher, seed: int
) -> list[Any]:
    """Returns rows of (index in `passages`, question type, question, soft labels)."""
    rng = random.Random(compute_fingerprint([seed, passages]))
    texts = [passage.text for passage in passages]
    generated = generator.generate_questions(texts, rng.getrandbits(31))
    names = [name for text in texts for name in find_names(text)]
    rows = []
    for index, questions in enumerate(generated):
        types = dict.fromkeys(questions, "generated")
        if teacher.supports_no_answer:
            perturbed = [edit for q in questions if (edit := perturb_question(q, names, rng))]
            neighbours = generated[max(index - 2, 0) : index] + generated[index + 1 : index + 3]
            for question_type, candidates, rate in (
                ("perturbed", perturbed, _PERTURBED_RATE),
                ("mismatched", list(itertools.chain(*neighbours)), _MISMATCHED_RATE),
            ):
                if candidates and rng.random() < rate:
                    types.setdefault(rng.choice(candidates), question_type)
        rows += [(index, question_type, question) for question, question_type in types.items()]
    labels = teacher.label_questions([(question, texts[index]) for index, _, question in rows])
    return [[*row, label] for row, label in zip(rows, labels, strict=True)]


def _build_example(
    passage: Passage, question_type: str, question: str, fields: Sequence[Any]
) -> Example:
    example_id = f"{question_type}-{compute_fingerprint([question, passage])}"
    example = Example(question, passage.text, id=example_id, title=passage.title)
    return add_soft_labels(example, _parse_labels(fields))


def _parse_labels(fields: Sequence[Any]) -> SoftLabels:
    """Restores the tuples that the progress file stores as lists."""
    return SoftLabels._make([*map(tuple, fields[:-1]), fields[-1]])


def _mix_gold_offset(
    offsets: Sequence[int], probabilities: Sequence[float], gold_offset: int
) -> tuple[tuple[int, ...], tuple[float, ...]]:
    mixed = collections.defaultdict(float, {gold_offset: _GOLD_WEIGHT})
    for offset, probability in zip(offsets, probabilities, strict=True):
        mixed[offset] += (1 - _GOLD_WEIGHT) * probability
    return tuple(mixed), tuple(round(probability, 4) for probability in mixed.values())


def _find_best_span(labels: SoftLabels) -> tuple[int, int] | None:
    spans = {
        (start, end): start_probability * end_probability
        for start, start_probability in zip(*labels[:2], strict=True)
        for end, end_probability in zip(*labels[2:4], strict=True)
        if start < end
    }
    return max(spans, key=spans.__getitem__, default=None)


def _format_summary(examples: Sequence[Example], generated: Sequence[Example]) -> str:
    counts = collections.Counter(example.id.partition("-")[0] for example in generated)
    parts = [f"{count} {question_type}" for question_type, count in counts.most_common()]
    if examples:
        parts.append(f"{len(examples)} given")
    unanswerable_count = sum(example.is_impossible for example in (*examples, *generated))
    return f"{', '.join(parts)} questions, of which {unanswerable_count} have no answer"
