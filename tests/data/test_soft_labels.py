import dataclasses

import pytest

from keras_qa import data
from keras_qa.data import Example, GoldAnswer, SoftLabels
from keras_qa.data.array_format import is_examples_file
from tests import factories

LABELS = SoftLabels((2, 0), (0.75, 0.125), (5,), (0.9999,), 0.5)
EXAMPLES = [
    Example("Wer läuft?", "😀 Ann ran.", id="a", title="t", soft_labels=LABELS),
    Example("Who?", "😀 Ann ran.", (GoldAnswer("Ann", 2), GoldAnswer("Bob", None)), id="b"),
    Example("Why?", "No.", id="c", is_impossible=True, soft_labels=SoftLabels((), (), (), (), 0.0)),
]
INVALID_FIELDS = [
    {"start_offsets": (10, 0)},
    {"start_offsets": (-1, 0)},
    {"end_offsets": (0,)},
    {"end_offsets": (11,)},
    {"end_offsets": (5, 6)},
    {"end_probabilities": (1.5,)},
    {"answer_probability": float("nan")},
]


@pytest.mark.parametrize("name", ["a.safetensors", "a.safetensors.gz"])
def test_write_examples_round_trips(tmp_path, name):
    data.write_examples(tmp_path / name, EXAMPLES)
    assert data.read(tmp_path / name) == EXAMPLES
    assert is_examples_file(tmp_path / name)


def test_write_examples_stores_a_context_once(tmp_path):
    data.write_examples(tmp_path / "a.safetensors", [Example("Q?", "x" * 10_000)] * 100)
    assert (tmp_path / "a.safetensors").stat().st_size < 20_000


def test_soft_labels_round_trip_through_squad_json(tmp_path):
    assert data.read(factories.write_squad(tmp_path / "a.json", EXAMPLES)) == EXAMPLES


def test_read_passes_examples_through():
    assert data.read(iter(EXAMPLES)) == EXAMPLES


@pytest.mark.parametrize("fields", INVALID_FIELDS, ids=str)
def test_invalid_soft_labels_are_neither_written_nor_read(tmp_path, fields):
    example = dataclasses.replace(EXAMPLES[0], soft_labels=LABELS._replace(**fields))
    with pytest.raises(ValueError, match=r"offset|probabilit"):
        data.write_examples(tmp_path / "a.safetensors", [example])
    with pytest.raises(ValueError, match=r"qas\[0\]: .*soft_labels"):
        data.read(factories.write_squad(tmp_path / "a.json", [example]))


def test_read_rejects_an_answer_that_is_not_at_its_offset(tmp_path):
    data.write_examples(path := tmp_path / "a.safetensors", EXAMPLES)
    path.write_bytes(path.read_bytes().replace(b"Ann ran.", b"Eve ran."))
    with pytest.raises(ValueError, match="The answer 'Ann' of example 1 is not at 2"):
        data.read(path)
