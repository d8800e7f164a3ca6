from hypothesis import given
from hypothesis import strategies as st

from keras_qa.retrieval.chunking import MAX_PASSAGE_LENGTH, split_document
from keras_qa.retrieval.document import Document, Heading, SourceMap
from tests.retrieval.factories import FACT, FILLER


def split_text(text):
    return [passage.text for passage in split_document(Document.from_text(text))]


def test_split_document_keeps_long_paragraphs_apart_and_merges_short_ones():
    first, second = " ".join([FILLER] * 8), " ".join([FACT] * 8)
    assert split_text(f"Intro\r\n\r\n{first}\r\n \r\n{second}\r\n") == [
        f"Intro\r\n\r\n{first}",
        second,
    ]


def test_split_document_splits_long_paragraph_between_sentences():
    passages = split_text(f"{FACT} " * 100)
    assert len(passages) > 4
    assert all(text.startswith("The lighthouse") and text.endswith("1874.") for text in passages)


def test_split_document_attaches_title_and_enclosing_headings():
    text = f"North\n\nPiers\n\n{FILLER}\n\nSouth\n\n{FACT}"
    levels = {"North": 1, "Piers": 2, "South": 1}
    headings = [Heading(text.index(name), level, name) for name, level in levels.items()]
    passages = split_document(Document(text, SourceMap.from_lines(text), headings), "Coast")
    assert [(passage.heading, passage.text) for passage in passages] == [
        ("Coast > North > Piers", f"North\n\nPiers\n\n{FILLER}"),
        ("Coast > South", f"South\n\n{FACT}"),
    ]


FRAGMENTS = st.sampled_from([FACT, " ", "\n", "\r\n", "\n\n", "\u3000", "x", "灯台。", "a b "])


@given(st.lists(st.tuples(FRAGMENTS, st.sampled_from([1, 2, 30, 1500])), max_size=6))
def test_split_document_covers_text_with_bounded_passages_and_exact_lines(runs):
    text = "".join(fragment * count for fragment, count in runs)
    passages = list(split_document(Document.from_text(text)))
    assert "".join("".join(p.text.split()) for p in passages) == "".join(text.split())
    for passage in passages:
        last = len(passage.text) - 1
        assert 0 <= last < MAX_PASSAGE_LENGTH and text.startswith(passage.text, passage.offset)
        expected_line = text.count("\n", 0, passage.offset + last) + 1
        assert passage.source_map.get_location(last)["line"] == expected_line
