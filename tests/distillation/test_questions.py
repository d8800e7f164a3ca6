import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_qa.distillation import QuestionGenerator, generator
from keras_qa.distillation.perturbation import find_names, perturb_question
from tests.augment.checkpoints import save_marian
from tests.factories import FACT, FILLER


def test_generate_questions_is_seeded_distinct_and_follows_prefixes(tmp_path):
    words = ["▁lamp", "▁sea", "▁rock", "▁ship"]
    model = QuestionGenerator(save_marian(tmp_path / "model", words, likely_tokens=words))
    passages = ["It sank because it leaked. " * 60, "", "It leaked. " * 150]
    questions = model.generate_questions(passages, seed=1)
    assert questions == model.generate_questions(passages, seed=1)
    assert questions != model.generate_questions(passages, seed=2)
    assert all(len(set(group)) == len(group) for group in questions) and not questions[1]
    assert [any(q.startswith("Why ") for q in group) for group in questions] == [True, False, False]


def test_question_generator_requires_placeholder_in_prompt():
    with pytest.raises(ValueError, match="must contain"):
        QuestionGenerator(prompt="Ask a question.")


@given(st.lists(st.sampled_from([FACT, FILLER.strip(), "No.", "A title"]), min_size=1))
def test_split_into_excerpts_covers_text_without_short_excerpts(sentences):
    text = " ".join(sentences)
    excerpts = list(generator.split_into_excerpts(text))
    assert " ".join(excerpts) == text
    assert len(excerpts) == 1 or min(map(len, excerpts)) >= 99


@pytest.mark.parametrize(
    "excerpt, expected",
    [
        (FACT, {"", "Who", "When", "Where"}),
        ("Ice floats because it has two phases.", {"", "Why", "How many"}),
        ("Ice floats in water.", {""}),
    ],
)
def test_choose_prefix_offers_only_supported_question_types(excerpt, expected):
    rng = random.Random(0)
    assert {generator.choose_prefix(excerpt, rng) for _ in range(100)} == expected


@pytest.mark.parametrize(
    "question, expected",
    [
        ("Which lake is the largest?", True),
        ("Which lake is the most popular?", False),
        ("Is the lake large?", False),
        ("Which of the following is a lake?", False),
        ("What is the passage about?", False),
        ("Which lake?", False),
    ],
)
def test_is_usable_question_rejects_questions_without_span_answer(question, expected):
    assert generator.is_usable_question(question, "Largest of all is Lake Mjøsa.") == expected


def test_perturb_question_makes_exactly_one_edit():
    rng, names = random.Random(0), find_names("They met Ben Ash and Ann.")
    edits = {perturb_question("Why was Ann first in 1990?", names, rng) for _ in range(200)}
    assert edits == {
        "Why was Ben Ash first in 1990?",
        "Why was Ann last in 1990?",
        *(f"Why was Ann first in {year}?" for year in (1991, 1992, 1995, 2000)),
    }
    assert perturb_question("Why does ice float?", names, rng) is None
