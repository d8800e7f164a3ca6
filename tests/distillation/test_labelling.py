import collections
import dataclasses
import json
import random
import re

import pytest

from keras_qa import data
from keras_qa.data import Example, GoldAnswer, SoftLabels
from keras_qa.distillation import Job, Passage, label_to_file
from keras_qa.distillation.labelling import add_soft_labels

PASSAGES = [Passage(f"Box {i} holds item{i}.", f"document {i // 10}") for i in range(100, 160)]
LABELS = SoftLabels((8, 0), (0.6, 0.4), (3, 11), (0.7, 0.3), 0.8)
EXAMPLE = Example("Who?", "Ann and Bob")


class StubGenerator:
    name, prompt = "generator", "{passage}"

    def generate_questions(self, passages, seed):
        verb = random.Random(seed).choice(["is", "lies", "sits"])
        return [[f"What {verb} in box {text.split()[1]}?"] for text in passages]


@dataclasses.dataclass
class StubTeacher:
    """Answers with the item if the question has the box's number."""

    supports_no_answer: bool = True
    max_calls: int = 100
    name = "teacher"

    def label_questions(self, pairs):
        self.max_calls -= 1
        if self.max_calls < 0:
            raise KeyboardInterrupt
        return [
            SoftLabels((14,), (1.0,), (21,), (1.0,), 0.9 if q[-4:-1] == c[4:7] else 0.1)
            for q, c in pairs
        ]


def label(path, passages=PASSAGES, examples=(), teacher=None, **options):
    job = Job(path, **options)
    return label_to_file(job, passages, examples, StubGenerator(), teacher or StubTeacher())


def count_types(examples):
    return collections.Counter(example.id.partition("-")[0] for example in examples)


@pytest.mark.parametrize("name", ["out.json", "out.safetensors"])
def test_label_to_file_writes_generated_perturbed_and_mismatched_questions(tmp_path, name):
    examples = label(tmp_path / name)
    assert data.read(tmp_path / name) == examples
    assert len({example.id for example in examples}) == len(examples)
    counts = count_types(examples)
    assert counts["generated"] == 60 and counts["perturbed"] > 10 and counts["mismatched"] > 5
    for example in examples:
        is_generated = example.id.startswith("generated")
        expected = (GoldAnswer(re.search(r"item\d+", example.context)[0], 14),) * is_generated
        assert (example.answers, example.is_impossible) == (expected, not is_generated)
        assert (example.context, example.title) in PASSAGES


def test_label_to_file_adds_no_negatives_if_teacher_never_abstains(tmp_path):
    examples = label(tmp_path / "out.json", teacher=StubTeacher(supports_no_answer=False))
    assert count_types(examples) == {"generated": 60}
    assert json.loads((tmp_path / "out.json").read_text())["labels"] == "model-labelled"


def test_label_to_file_resumes_to_same_result_and_then_needs_no_model(tmp_path):
    expected = label(tmp_path / "expected.json")
    with pytest.raises(KeyboardInterrupt):
        label(tmp_path / "out.json", teacher=StubTeacher(max_calls=4))
    assert label(tmp_path / "out.json", teacher=StubTeacher(max_calls=3)) == expected
    assert label(tmp_path / "out.json", teacher=StubTeacher(max_calls=0)) == expected
    assert label(tmp_path / "other.json", seed=1) != expected
    with pytest.raises(ValueError, match="documents was"):
        label(tmp_path / "out.json", PASSAGES[1:])


def test_label_to_file_shards_partition_passages_and_examples(tmp_path):
    given = [Example("Box 100?", PASSAGES[0].text, id=f"given-{i}") for i in range(5)]
    shards = [label(tmp_path / f"{i}.json", examples=given, shard=(i, 2)) for i in (1, 2)]
    counts = count_types(shards[0] + shards[1])
    assert (counts["generated"], counts["given"]) == (60, 5)
    contexts = {e.context for shard in shards for e in shard if e.id.startswith("generated")}
    assert len(contexts) == 60


def test_label_to_file_keeps_gold_labels_that_time_budget_did_not_reach(tmp_path):
    context = PASSAGES[0].text + " " * 100_000
    gold = [Example("Box 100?", context, (GoldAnswer("Box", 0),), id=str(i)) for i in range(3)]
    labelled = dataclasses.replace(EXAMPLE, soft_labels=LABELS)
    examples = label(tmp_path / "out.json", [], [*gold, labelled], minutes=1e-12)
    assert [example.answers for example in examples[:3]] == [gold[0].answers] * 3
    assert sum(example.soft_labels is not None for example in examples[:3]) == 1
    assert examples[3:] == [labelled]


def test_add_soft_labels_mixes_gold_span_by_half():
    example = add_soft_labels(dataclasses.replace(EXAMPLE, answers=(GoldAnswer("and", 4),)), LABELS)
    assert example.answers == (GoldAnswer("and", 4),)
    assert example.soft_labels == ((4, 8, 0), (0.5, 0.3, 0.2), (7, 3, 11), (0.5, 0.35, 0.15), 1.0)


def test_add_soft_labels_never_overrides_gold_label():
    example = add_soft_labels(dataclasses.replace(EXAMPLE, is_impossible=True), LABELS)
    assert not example.answers and example.soft_labels.answer_probability == 0.4
    unlocated = dataclasses.replace(EXAMPLE, answers=(GoldAnswer("Cy", None),))
    assert add_soft_labels(unlocated, LABELS) == unlocated


def test_add_soft_labels_derives_best_span_whose_start_precedes_its_end():
    assert add_soft_labels(EXAMPLE, LABELS).answers == (GoldAnswer("Ann", 0),)
    assert add_soft_labels(EXAMPLE, LABELS._replace(answer_probability=0.4)).is_impossible
