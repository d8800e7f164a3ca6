import numpy as np
import pytest

from keras_qa.pretrained.word_vectors import read_word_vectors


@pytest.mark.parametrize("header, end", [("", "\n"), ("5 2\n", " \r\n")], ids=["glove", "fasttext"])
def test_read_word_vectors_keeps_frequent_and_extra_words(tmp_path, header, end):
    lines = ["the 1 2", ". . . 3 4", "the 0 0", "", "rare 5 6", "extra 7 8e-1"]
    (tmp_path / "v.txt").write_bytes((header + end.join(lines)).encode())
    words, vectors = read_word_vectors(tmp_path / "v.txt", max_words=2, extra_words={"extra"})
    assert words == ["the", ". . .", "extra"]
    np.testing.assert_allclose(vectors, [[1, 2], [3, 4], [7, 0.8]])


@pytest.mark.parametrize("line", ["b 1", "b 1 x", "b 1 nan"])
def test_read_word_vectors_names_the_line_of_a_bad_vector(tmp_path, line):
    (tmp_path / "v.txt").write_text(f"a 1 2\n{line}\n")
    with pytest.raises(ValueError, match="line 2: expected a word and 2 numbers"):
        read_word_vectors(tmp_path / "v.txt")
