"""The shared rules, on the NumPy tokenizers. `test_tokenizer_parity.py` covers the graph."""

import itertools

import numpy as np
import pytest
import tokenizers
from hypothesis import given
from hypothesis import strategies as st

from keras_qa.runtime.tokenizer import NumpyWordPieceTokenizer, NumpyWordTokenizer, load_tokenizer
from tests.text.helpers import awkward_texts, get_token_texts, load_english_tokenizer

PREAMBLES = [
    "I am writing a report for my local history society. My grandmother left many notes in the "
    "attic, and some are hard to read. There is one thing that I could not work out from them, "
    "which is why I write today. It has to be ready by the end of next week.",
    "Hi there! How are you? We had a long meeting with Dr. Lee yesterday about the budget for next "
    "year. When it ended, nobody knew what to do about the missing pages of the old report. "
    "Can you help me with this? Thanks a lot in advance.",
    "The harbour was rebuilt after the storm of 1871, when most of the fleet sank.\nTrade grew "
    "slowly, and the town council, which had little money, borrowed from the county. Several new "
    "buildings date from those years, and most still stand along the northern shore.",
]


@pytest.fixture(params=["pieces", "words"])
def tokenizer(request):
    return load_english_tokenizer() if request.param == "pieces" else NumpyWordTokenizer(["a"])


def adjust_span(tokenizer, marked_text):
    """Returns the adjusted text of the span between two `|`."""
    before, span, after = marked_text.split("|")
    text = before + span + after
    tokens = tokenizer([text])
    first = tokens.starts.searchsorted([len(before)])
    last = tokens.ends.searchsorted([len(before + span)])
    first, last = tokenizer.adjust_spans(tokens, first, last)
    return text[tokens.starts[first[0]] : tokens.ends[last[0]]]


def select_question(tokenizer, text, max_length=50):
    tokens = tokenizer(["Why?", text, "A context."])
    (_, first), (_, length) = tokenizer.select_questions(tokens, 2, max_length)
    return text[tokens.starts[first] : tokens.ends[first + length - 1]]


@pytest.mark.parametrize("lowercase", [True, False])
def test_word_pieces_equal_those_of_the_reference_tokenizer(lowercase):
    vocabulary = load_english_tokenizer().vocabulary
    reference = tokenizers.Tokenizer(
        tokenizers.models.WordPiece(dict(zip(vocabulary, itertools.count())), unk_token="[UNK]")
    )
    reference.normalizer = tokenizers.normalizers.BertNormalizer(lowercase=lowercase)
    reference.pre_tokenizer = tokenizers.pre_tokenizers.BertPreTokenizer()
    reference = reference.compile() if hasattr(reference, "compile") else reference
    tokenizer = NumpyWordPieceTokenizer(vocabulary, lowercase)

    @given(awkward_texts)
    def compare_ids(text):
        # The reference does not join words at the end of a line.
        text = text.replace("-", "-.").replace("\xad", "\xad.")
        assert tokenizer([text]).features["token_ids"].tolist() == reference.encode(text).ids

    compare_ids()


def test_word_length_limit_counts_characters():
    tokenizer = NumpyWordPieceTokenizer(["[UNK]", "ก", "##ก"], lowercase=False)
    assert tokenizer(["ก" * 100]).features["token_ids"].tolist() == [1] + [2] * 99
    assert get_token_texts(tokenizer, "ก" * 101) == ["ก" * 101]


@pytest.mark.parametrize("hyphen", ["-\n", "-\r\n    ", "- \n", "\u2010\n", "\xad", "\xad\n"])
def test_hyphenated_word_is_one_token_with_exact_offsets(tokenizer, hyphen):
    text = f"the labo{hyphen}ratory door"
    assert get_token_texts(tokenizer, text) == ["the", f"labo{hyphen}ratory", "door"]
    for name, expected in tokenizer(["the laboratory door"]).features.items():
        np.testing.assert_array_equal(tokenizer([text]).features[name], expected)


@pytest.mark.parametrize("text", ["well-known", "pre- and", "Anglo-\nSaxon", "a\n- b", "a -\nb"])
def test_other_hyphens_stay_tokens(tokenizer, text):
    assert "-" in get_token_texts(tokenizer, text)


def test_words_are_not_joined_across_texts(tokenizer):
    assert tokenizer(["the-\n", "\nend"]).row_splits.tolist() == [0, 2, 3]


def test_token_includes_its_combining_accent(tokenizer):
    assert get_token_texts(tokenizer, "cafe\u0301 door") == ["cafe\u0301", "door"]


def test_follows_line_break_marks_every_line_start_but_the_first(tokenizer):
    features = tokenizer(["\nthe, \r\n the the\n", "the\n,"]).features
    assert features["follows_line_break"].tolist() == [0, 0, 1, 0, 0, 1]


def test_korean_answer_may_end_before_a_particle(tokenizer):
    tokens = tokenizer(["민수는 서울에서 살았다."])
    assert 4 in tokens.starts[tokens.starts_word] and 6 in tokens.ends[tokens.ends_word]


def test_stored_word_tokenizer_without_split_hangul_keeps_korean_words_whole():
    stored = load_tokenizer({"class_name": "WordTokenizer", "config": {"vocabulary": "a"}})
    assert get_token_texts(stored, "서울에서") == ["서울에서"]


def test_load_tokenizer_refuses_a_custom_class():
    with pytest.raises(ValueError, match="Received: 'Mine'"):
        load_tokenizer({"class_name": "Mine", "config": {}})


@pytest.mark.parametrize(
    "marked_text, expected",
    [
        ("Store at -|70 °C| until use", "-70 °C"),
        ("-|2.5%| a year", "-2.5%"),
        ("a loss of -$|3 million|", "-$3 million"),
        ("a loss of -|$3 million|", "-$3 million"),
        ("a fee of $.|50|", "$.50"),
        ("the record (−|89.2|)", "−89.2"),
        ("Take .|5 mg|", ".5 mg"),
        ("with p <|0.05|", "<0.05"),
        ("limit: >=|18|", ">=18"),
        ("from 1990-|1995|", "1995"),
        ("from 1990 -|1995|", "1995"),
        ("Items:\n- |5 apples|", "5 apples"),
        ("order A-|99812|", "99812"),
        ("costs $|3|", "3"),
        ("It ended.|5 left|", "5 left"),
        ("Report bugs |via [HackerOne|](https://example.com/x).", "HackerOne"),
        ("the |Football League (NFL|) said", "Football League (NFL)"),
        ('the "|Blue" album| sold', '"Blue" album'),
        ('|the song "Help|!" sold', 'the song "Help!"'),
        ('a |"Hello| world"', "Hello"),
        ("|Ann Lee (born| 1850) wrote", "Ann Lee"),
        ("Ann (born |1850) a famous architect|", "a famous architect"),
        ("(the |students' union|)", "students' union"),
        ('a |5" nail| and a smile :)', '5" nail'),
        ("他写了|小说《家|》。", "小说《家》"),
    ],
)
def test_adjust_spans_keeps_signs_and_balances_brackets(tokenizer, marked_text, expected):
    assert adjust_span(tokenizer, marked_text) == expected


nested_texts = st.recursive(
    st.sampled_from(["a", "b,", "-5", "$.5", "c!"]),
    lambda inner: st.builds(
        lambda pair, items: pair[0] + " ".join(items) + pair[1],
        st.sampled_from(["()", "[]", "“”", "  "]),
        st.lists(inner, min_size=1, max_size=4),
    ),
    max_leaves=8,
)


@given(nested_texts)
def test_adjusted_spans_are_balanced_and_stay_disjoint(text):
    tokenizer = load_english_tokenizer()
    tokens = tokenizer([text])
    first, last = np.triu(tokens.starts_word[:, None] & tokens.ends_word).nonzero()
    new_first, new_last = tokenizer.adjust_spans(tokens, first, last)
    assert (new_last[:, None] < new_first)[last[:, None] < first].all()
    for start, end in zip(tokens.starts[new_first], tokens.ends[new_last], strict=True):
        span = text[start:end]
        assert span and all(span.count(a) == span.count(b) for a, b in ["()", "[]", "“”"])


@pytest.mark.parametrize("preamble", PREAMBLES)
@pytest.mark.parametrize("layout", ["{p} {q}", "{q} {p}", "{q}\n\n{p}", "{p}\n{q} {p}"])
@pytest.mark.parametrize(
    "question",
    [
        "Who designed the lighthouse?",
        "Who designed the lighthouse",
        "In what year did the U.S. Navy buy St. Elmo?",
        "The keeper came from which country?",
        "How do I reset the lamp?",
    ],
)
def test_select_questions_keeps_only_the_asking_sentence(preamble, layout, question):
    text = layout.format(p=preamble, q=question)
    assert select_question(load_english_tokenizer(), text) == question


@pytest.mark.parametrize(
    "text, expected",
    [
        ("It is old. Who built it?", "It is old. Who built it?"),
        ("so " * 20 + "tell me who built the tower", "who built the tower"),
        ("Who built the tower" + " on a hill" * 9, "Who built the tower on a hill on a hill"),
        ("it is old. " * 5 + "who built it? we need to know.", "who built it?"),
        ("我在写一份报告。谁设计了灯塔？请告诉我。", "谁设计了灯塔？"),
    ],
)
def test_select_questions_without_clear_sentences(tokenizer, text, expected):
    assert select_question(tokenizer, text, max_length=10) == expected


@given(st.lists(awkward_texts, min_size=2, max_size=3))
def test_tokens_of_a_text_do_not_depend_on_the_other_texts(texts):
    tokenizer = load_english_tokenizer()
    together, alone = tokenizer(texts), tokenizer(texts[1:2])
    start, end = together.row_splits[1:3]
    for name in ("starts", "ends", "starts_word", "ends_word"):
        np.testing.assert_array_equal(getattr(together, name)[start:end], getattr(alone, name))
    for name in ("sign_tokens", "partner_tokens"):
        expected = getattr(alone, name) + start
        np.testing.assert_array_equal(getattr(together, name)[start:end], expected)
    for name, expected in alone.features.items():
        np.testing.assert_array_equal(together.features[name][start:end], expected)
