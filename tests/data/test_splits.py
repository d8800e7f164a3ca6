import dataclasses
import random

import pytest

from keras_qa.data import Example, read, split_by_document
from tests import factories


def get_contexts(examples):
    return {" ".join(example.context.lower().split()) for example in examples}


def test_split_holds_out_whole_documents():
    train, held_out = split_by_document(factories.make_examples(20), 0.25)
    assert (len(train), len(held_out)) == (32, 8)
    assert not {e.title for e in train} & {e.title for e in held_out}


@pytest.mark.parametrize("seed", range(30))
def test_split_keeps_each_context_on_one_side_whatever_the_titles(seed):
    rng = random.Random(seed)
    examples = [
        Example(f"Q{row}?", rng.choice([f"Text {i}.", f"text  {i}.\n"]), title=title)
        for i in range(rng.choice([2, 3, 40]))
        for row, title in enumerate([f"t{i // 2}", "", "", rng.choice(["", f"t{i // 3}"])] * 3)
    ]
    train, held_out = split_by_document(examples, 0.1, seed)
    assert len(train) >= len(held_out) > 0 and len(train) + len(held_out) == len(examples)
    assert not get_contexts(train) & get_contexts(held_out)


def test_split_divides_a_single_document_by_context():
    examples = [dataclasses.replace(e, title="t") for e in factories.make_examples(20)]
    train, held_out = split_by_document(examples, 0.25)
    assert len(held_out) == 10 and not get_contexts(train) & get_contexts(held_out)


def test_split_divides_a_single_context_by_question():
    examples = [Example(f"Q{i}?", "The manual.") for i in range(20)]
    assert len(split_by_document(examples, 0.25)[1]) == 5


def test_split_holds_out_the_articles_that_the_builtin_presets_never_trained_on(real_data):
    held_out = split_by_document(read(real_data / "squad-train-v1.1.json.gz"), 0.02)[1]
    assert " ".join(sorted({example.title for example in held_out})) == (
        "Alexander_Graham_Bell Catalan_language Gothic_architecture Institute_of_technology Matter "
        "Myocardial_infarction Ottoman_Empire Prime_minister Saint_Barth%C3%A9lemy Time"
    )
