import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_qa.batching.noise import DEFAULT_RATES, add_noise
from keras_qa.data import Example, GoldAnswer, SoftLabels

QUESTION = "Who is the owner of the Harbour Café?"
CONTEXT = "The Harbour Café opened in May. It belongs to Ann Lee Jr. and her sister. " * 4
EXAMPLE = Example(QUESTION, CONTEXT, (GoldAnswer.locate("Ann Lee Jr.", CONTEXT, 100),))
FRAGMENTS = [
    "Ann",
    "ran",
    "İzmir",
    "ΟΔΟΣ",
    " ",
    " ",
    "   ",
    ". ",
    ". The",
    "\n",
    "\n\n",
    "東京。",
    "😀",
]


def apply_noise(name, seed=0):
    return add_noise([EXAMPLE], {name: 1}, seed)[0]


@given(st.lists(st.sampled_from(FRAGMENTS), min_size=1, max_size=80), st.integers(0, 1000))
def test_add_noise_keeps_answers_and_soft_labels_on_the_same_text(fragments, seed):
    context, rng = "".join(fragments), random.Random(seed)
    start, end = sorted(rng.sample(range(len(context) + 1), 2))
    original = context[start:end]
    soft_labels = SoftLabels((start,), (1.0,), (end,), (1.0,), 0.9)
    example = Example("Q?", context, (GoldAnswer(original, start),), soft_labels=soft_labels)
    (noisy,) = add_noise([example], dict.fromkeys(DEFAULT_RATES, 0.7), seed)

    ((noisy_start, noisy_end),) = noisy.spans
    assert noisy.context[noisy_start:noisy_end] == noisy.answers[0].text
    assert noisy.answers[0].text.casefold().split() == original.casefold().split()
    assert noisy.soft_labels == SoftLabels((noisy_start,), (1.0,), (noisy_end,), (1.0,), 0.9)


def test_add_noise_moves_soft_labels_that_have_no_gold_answer():
    labels = SoftLabels((0, 10), (0.5, 0.5), (9, 13), (0.5, 0.5))
    example = Example("Q?", "Ann came. Bob left.", soft_labels=labels)
    (noisy,) = add_noise([example], {"list_layout": 1})
    spans = zip(noisy.soft_labels.start_offsets, noisy.soft_labels.end_offsets, strict=True)
    assert [noisy.context[start:end] for start, end in spans] == ["Ann came", "Bob"]


@pytest.mark.parametrize(
    "name, expected",
    [
        ("lowercase_question", "who is the owner of the harbour café?"),
        ("no_question_mark", "Who is the owner of the Harbour Café"),
        ("keywords", "who owner harbour café"),
    ],
)
def test_question_noise_gives_the_expected_question(name, expected):
    assert apply_noise(name) == Example(expected, CONTEXT, EXAMPLE.answers)


@pytest.mark.parametrize("seed", range(20))
def test_typo_changes_the_inside_of_one_word(seed):
    words = zip(QUESTION.split(), apply_noise("typo", seed).question.split(), strict=True)
    ((original, changed),) = [pair for pair in words if pair[0] != pair[1]]
    assert changed[0] == original[0] and abs(len(changed) - len(original)) <= 1


def test_preamble_precedes_the_whole_question():
    question = apply_noise("preamble").question
    assert question.endswith(f" {QUESTION}")


def test_hard_wrap_only_replaces_spaces():
    context = apply_noise("hard_wrap").context
    assert context.replace("\n", " ") == CONTEXT
    assert all(30 < len(line) <= 100 for line in context.splitlines()[:-1]) and "\n" in context


def test_list_layout_puts_each_sentence_on_a_line():
    lines = [line.strip("-*• ") for line in apply_noise("list_layout").context.splitlines()]
    assert (
        lines == ["The Harbour Café opened in May", "It belongs to Ann Lee Jr. and her sister"] * 4
    )


def test_lowercase_context_also_lowercases_the_answer():
    noisy = apply_noise("lowercase_context")
    assert noisy.context == CONTEXT.lower() and noisy.answers[0].text == "ann lee jr."


def test_add_noise_is_seeded_and_keeps_order_and_shared_contexts():
    examples = [Example(QUESTION, f"{CONTEXT}{i % 500}", id=str(i)) for i in range(1000)]
    noisy = add_noise(examples, {"hard_wrap": 0.3, "typo": 0.5}, seed=1)
    assert noisy == add_noise(examples, {"hard_wrap": 0.3, "typo": 0.5}, seed=1)
    assert noisy != add_noise(examples, {"hard_wrap": 0.3, "typo": 0.5}, seed=2)
    assert [e.id for e in noisy] == [e.id for e in examples]
    assert [e.context for e in noisy[:500]] == [e.context for e in noisy[500:]]
    assert sum("\n" in e.context for e in noisy) == pytest.approx(300, abs=60)
    assert add_noise(examples, 0) == examples


@pytest.mark.parametrize("noise", [-1, float("nan"), "typo", {"typos": 1}, {"typo": 2}])
def test_add_noise_rejects_invalid_settings(noise):
    with pytest.raises(ValueError, match="`noise` must be"):
        add_noise([EXAMPLE], noise)
