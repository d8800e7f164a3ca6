import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_qa.text import WordPieceTokenizer, WordTokenizer
from tests.text.helpers import awkward_texts, get_token_texts

PIECES = WordPieceTokenizer(["[UNK]", "the", "cafe", "##s", "istanbul", "北", "京", ",", "ss"])
WORDS = WordTokenizer(["Paris", "paris", "the", ","], max_word_length=4)


def test_word_piece_offsets_point_into_the_original_text():
    text = "İstanbul  Cafés,北京 😀 ß"
    assert get_token_texts(PIECES, text) == ["İstanbul", "Café", "s", ",", "北", "京", "😀", "ß"]
    tokens = PIECES([text])
    assert tokens.features["token_ids"].numpy().tolist() == [4, 2, 3, 7, 5, 6, 0, 0]
    assert tokens.features["shape_ids"].numpy().tolist() == [1, 1, 2, 2, 2, 2, 0, 0]
    assert tokens.starts_word.numpy().tolist() == [1, 1, 0, 1, 1, 1, 1, 1]
    assert tokens.ends_word.numpy().tolist() == [1, 0, 1, 1, 1, 1, 1, 1]


def test_word_piece_length_limit_counts_characters():
    tokenizer = WordPieceTokenizer(["[UNK]", "😀", "##😀"])
    token_ids = tokenizer(["😀" * 100, "😀" * 101]).features["token_ids"]
    assert token_ids.numpy().tolist() == [1, *[2] * 99, 0]


def test_words_are_looked_up_as_written_then_in_lower_case():
    text = "The Paris,PARIS\x00naïve 北京"
    assert get_token_texts(WORDS, text) == ["The", "Paris", ",", "PARIS", "naïve", "北", "京"]
    features = WORDS([text]).features
    assert features["token_ids"].numpy().tolist() == [3, 1, 4, 2, 0, 0, 0]
    assert features["char_ids"].numpy()[:2].tolist() == [[85, 105, 102, 0], [81, 98, 115, 106]]


def test_count_words_splits_as_the_tokenizer_does():
    counts = WordTokenizer.count_words(["a labo-\nratory, a 서울", "a"])
    assert counts == {"a": 3, "laboratory": 1, ",": 1, "서": 1, "울": 1}


def test_word_ids_ignore_case_articles_and_punctuation_but_distinguish_unknown_words():
    the, first, later_piece, comma, unknown, other, again, _ = PIECES(
        ["The cafes, foo bar CAFES"]
    ).word_ids.numpy()
    assert the == later_piece == comma == 0
    assert first == again and len({0, first, unknown, other}) == 4


@pytest.mark.parametrize("tokenizer", [PIECES, WORDS], ids=["pieces", "words"])
@given(text=awkward_texts | st.text(max_size=9))
def test_slice_spans_matches_the_offsets_and_tokens_cover_every_letter(tokenizer, text):
    tokens = tokenizer([text])
    expected = [text[s:e] for s, e in zip(tokens.starts.numpy(), tokens.ends.numpy(), strict=True)]
    indices = tokenizer.xp.arange(len(expected))
    assert [span.decode() for span in tokens.slice_spans(indices, indices).numpy()] == expected
    assert list(filter(str.isalpha, "".join(expected))) == list(filter(str.isalpha, text))


def test_from_file_reads_a_byte_order_mark_and_crlf(tmp_path):
    (tmp_path / "vocab.txt").write_bytes("\ufeff[UNK]\r\na\r\n\u2028\r\n".encode())
    vocabulary = WordPieceTokenizer.from_file(tmp_path / "vocab.txt").vocabulary
    assert vocabulary == ["[UNK]", "a", "\u2028"]


def test_letter_of_a_script_without_spaces_may_start_an_answer():
    pieces = WordPieceTokenizer(["[UNK]", "a", "##b", "あ", "##の", "ก", "##ิ", "##น"], False)
    assert pieces(["ab あの กิน"]).starts_word.numpy().tolist() == [1, 0, 1, 1, 1, 0, 1]
    assert WordTokenizer(["a"])(["ab あの กิน"]).starts.numpy().tolist() == [0, 3, 4, 6, 8]
