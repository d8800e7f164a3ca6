import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_qa.augment import compute_dice_similarity, realign_answer
from keras_qa.augment.quality import is_usable
from keras_qa.utils.sentences import find_sentence_spans


def get_realigned_text(answer, paraphrase):
    span = realign_answer(answer, paraphrase)
    return span and paraphrase[slice(*span)]


def test_realign_answer_reproduces_qanet_paper_example():
    answer, expected = "Department of Pre-Professional Studies", "Department of Preparatory Studies"
    paraphrase = f"Every department of the college offers doctorates, except the {expected}."
    assert get_realigned_text(answer, paraphrase) == expected
    assert compute_dice_similarity(answer, expected) == pytest.approx(0.685, abs=5e-4)


@pytest.mark.parametrize(
    "answer, paraphrase, expected",
    [
        ("29 May 1953", "They arrived on May 29, 1953.", "May 29, 1953"),
        ("1,200 people", "It held 1200 people.", "1200 people"),
        ("in 1874", "It was finished in 1875.", None),
        ("5", "It grew by 5.5 percent.", None),
        ("the harbour", "It stands on a hill.", None),
        ("ethnic Tibetans", "Most were of ethnic origin.", None),
        ("The Governor", "The Government signs the law.", None),
        ("River Tamar", "It lies on the Tamar River.", "Tamar River"),
        ("1930s", "It closed in 1930.", None),
        ("a loss of $6 trillion", "It caused a loss of $6 billion.", None),
        ("Wayne State University", "It lies near Wayne University.", None),
        ("Sunday League Football", "On Sunday they play Premier League Football.", None),
        ("Tamar river and Exe", "So, the River Tamar and Exe rose.", "River Tamar and Exe"),
        ("Ann", "", None),
    ],
)
def test_realign_answer_accepts_only_faithful_spans(answer, paraphrase, expected):
    assert get_realigned_text(answer, paraphrase) == expected


@pytest.mark.parametrize(
    "paraphrase, usable",
    [
        ("The old keeper lit the lamp each night.", True),
        ("", False),
        ("The old keeper lit.", False),
        ("The old keeper lit the lamp each and", False),
        ("Le vieux gardien allumait la lampe.", False),
        ("The aged keeper lit the lamp every night!", False),
    ],
    ids=["good", "empty", "short", "unfinished", "french", "unchanged"],
)
def test_is_usable_rejects_failed_translations(paraphrase, usable):
    original = "The aged keeper lit the lamp every night."
    assert is_usable(paraphrase, original, "Le vieux gardien allumait la lampe.") == usable


def test_find_sentence_spans_handles_abbreviations_quotes_and_cjk():
    text = (
        ' Mr. J. Doe paid $1.50 in the U.S. Army. "Why?" he asked. No idea\n\nTitle\n他来了。好！'
    )
    assert [text[slice(*span)] for span in find_sentence_spans(text)] == [
        "Mr. J. Doe paid $1.50 in the U.S. Army.",
        '"Why?" he asked.',
        "No idea",
        "Title\n他来了。",
        "好！",
    ]


@given(st.text('Ab .!"\n。'))
def test_find_sentence_spans_covers_all_text_except_whitespace(text):
    joined = "".join(text[start:end] for start, end in find_sentence_spans(text))
    assert "".join(joined.split()) == "".join(text.split())
