import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_qa.distillation import Passage, load_passages
from keras_qa.distillation.passages import FlattenedText
from tests.factories import FACT, FILLER


def test_load_passages_skips_duplicate_short_unreadable_and_excluded_files(tmp_path):
    (tmp_path / "model").mkdir()
    for name, text in {"a.txt": FACT, "b.md": FACT, "c.txt": "Hi.", "model/d.txt": FILLER}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "e.txt").write_bytes(b"\xff\xfe\xfa")
    passages = load_passages([tmp_path], exclude=tmp_path / "model")
    assert passages == [Passage(FACT, str(tmp_path / "a.txt"))]
    with pytest.raises(ValueError, match="not UTF-8"):
        load_passages([tmp_path / "e.txt"])


@pytest.mark.parametrize(
    "source, expected",
    [
        ("Name: Ann\r\nCity: Oslo\n", "Name: Ann. City: Oslo"),
        ("# Title\n\nit rained.\n- one\n- two", "# Title. it rained. - one. - two"),
        ("a short\nline", "a short line"),
        (FACT.replace(" Olsen", "\nOlsen"), FACT),
    ],
)
def test_flattened_text_ends_blocks_but_not_wrapped_lines(source, expected):
    assert FlattenedText(source).text == expected


@given(st.text("Ab1 \n\r\t😀"))
def test_flattened_text_maps_each_word_to_its_source(source):
    flattened = FlattenedText(source)
    words = re.finditer(r"\S+", flattened.text)
    spans = [tuple(map(flattened.to_source_offset, word.span())) for word in words]
    assert spans == [word.span() for word in re.finditer(r"\S+", source)]
