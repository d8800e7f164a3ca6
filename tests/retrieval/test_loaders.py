import gzip
import sys
import zipfile

import pytest

from keras_qa.retrieval import load_document
from keras_qa.retrieval.chunking import split_document
from tests.retrieval.factories import FACT, FILLER, write_files, write_pdf, write_word


@pytest.fixture
def load(tmp_path):
    def load(name, content):
        if ".htm" in name.lower():
            pytest.importorskip("lxml")
            pytest.importorskip("w3lib")
        return load_document(write_files(tmp_path, {name: content}) / name)

    return load


def get_location(document, text):
    return document.source_map.get_location(document.text.index(text))


def get_heading(document, text):
    return next(passage.heading for passage in split_document(document) if text in passage.text)


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_load_text_keeps_offsets_and_counts_lines(load, line_break):
    text = line_break.join([FILLER, "", FACT])
    document = load("a.log", text.encode("utf-8-sig"))
    assert document.text == text
    assert get_location(document, "Olsen") == {"line": 3, "page": None}


def test_load_markdown_finds_headings_outside_code_and_front_matter(load):
    text = (
        f"---\ntags: a\ndraft: no\n---\n# Coast\n{FILLER}\n\nPiers\n-----\nTwo.\n\n"
        f"## Lights\n```sh\n# a comment\n```\n{FACT}\n"
    )
    document = load("a.MD", text)
    assert document.text == text
    assert [heading.text for heading in document.headings] == ["Coast", "Piers", "Lights"]
    assert get_heading(document, FACT) == "Coast > Lights"


def test_load_restructured_text_finds_sections_and_opens_no_other_file(load, tmp_path, capfd):
    write_files(tmp_path, {"other.txt": "Secret\n======\n"})
    text = (
        f"=====\nCoast\n=====\n\n{FILLER}\n\n.. include:: {tmp_path}/other.txt\n\n"
        f"Lights\n------\n\n.. function:: unknown()\n\n   {FACT}\n"
    )
    document = load("a.rst", text)
    assert document.text == text
    assert [(text[h.offset :][:5], h.level) for h in document.headings] == [
        ("Coast", 1),
        ("Light", 2),
    ]
    assert get_heading(document, FACT) == "Coast > Lights"
    assert capfd.readouterr().err == ""


def test_load_html_extracts_visible_text_with_source_lines(load):
    document = load(
        "a.html",
        """<html><head><title>Guide</title><style>p {}</style></head>
        <body><nav>Home</nav><script>var a = "<p>";</script><!-- a
        comment --><h1>Coast<a href="#c">¶</a></h1>
        <p>Fish &amp; chips cost <b>5</b>€ at
           <a href="x">Ann's</a>.<br>Cash only.</p><p hidden>No.</p>
        <table><tr><th>Keeper</th><th>Year</th></tr>
        <tr><td><p>Tom</p></td> <td>1902</td></tr></table><pre>a = 1
        b = 2</pre>""",
    )
    assert document.text == (
        "Coast\n\nFish & chips cost 5€ at Ann's.\nCash only.\n\n"
        "Keeper | Year\nTom | 1902\n\na = 1\nb = 2"
    )
    lines = [get_location(document, word)["line"] for word in ("Coast", "Fish", "Ann", "b = 2")]
    assert lines == [3, 4, 5, 8]
    assert get_heading(document, "Tom") == "Guide > Coast"


def test_load_html_scopes_definition_terms_to_their_list(load):
    document = load(
        "a.html",
        f"<h2>API</h2><dl><dt>Lamp</dt><dd><p>{FILLER}</p><dl><dt>lit()</dt><dd>Tells the state."
        f"</dd></dl><p>Lamps burn oil.</p></dd></dl><p>{FACT}</p>",
    )
    headings = [get_heading(document, text) for text in ("Tells", "oil", FACT)]
    assert headings == ["API > Lamp > lit()", "API > Lamp", "API"]


@pytest.mark.parametrize(
    "content",
    [
        "<p>Café</p>".encode(),
        "<p>Café</p>".encode("utf-16"),
        "<meta charset=windows-1252><p>Café</p>".encode("cp1252"),
        '<?xml version="1.0" encoding="ISO-8859-1"?><html><p>Café</p></html>'.encode("latin-1"),
    ],
    ids=["utf-8", "bom", "meta", "xml"],
)
def test_load_html_decodes_declared_encoding(load, content):
    assert load("a.htm", content).text == "Café"


def test_load_html_keeps_text_after_closing_tag(load):
    assert load("a.html", "<html><p>a</p></html><p>b</p>").text == "a\n\nb"


def test_load_html_counts_lines_past_65535(load):
    document = load("a.html", "<p>a</p>\n" * 70_000 + "<p>last</p>")
    assert get_location(document, "last")["line"] == 70_001


def test_load_pdf_counts_pages_and_joins_hyphenated_words(load, tmp_path):
    path = write_pdf(tmp_path / "a.pdf", [FILLER, "", "Ben Ash runs the labo-\nratory."])
    for document in (load_document(path), load("b.pdf.gz", gzip.compress(path.read_bytes()))):
        assert document.text == f"{FILLER}\n\nBen Ash runs the laboratory."
        assert get_location(document, "Ben") == {"line": None, "page": 3}


def test_load_pdf_without_text_layer_raises(tmp_path):
    with pytest.raises(ValueError, match=r"scan\.pdf .*no text layer"):
        load_document(write_pdf(tmp_path / "scan.pdf", [""]))


def test_load_word_numbers_paragraphs_and_table_rows(tmp_path):
    document = load_document(write_word(tmp_path / "a.docx"))
    assert document.text == f"Coast\n\n{FILLER}\n\n{FACT}\n\nKeeper | Year\nTom Reilly | 1902"
    assert [get_location(document, text)["line"] for text in (FACT, "1902")] == [3, 5]
    assert get_heading(document, FACT) == "Coast"


def test_load_word_applies_tracked_changes(tmp_path):
    docx = pytest.importorskip("docx")
    document = docx.Document()
    paragraph = document.add_paragraph("Due in ")._p
    for tag, text in (("del", "May"), ("ins", "June")):
        xml = f"<w:{tag} {docx.oxml.ns.nsdecls('w')}><w:r><w:t>{text}</w:t></w:r></w:{tag}>"
        paragraph.append(docx.oxml.parse_xml(xml))
    document.save(tmp_path / "a.docx")
    assert load_document(tmp_path / "a.docx").text == "Due in June"


def test_load_word_refuses_zip_bomb(tmp_path, monkeypatch):
    path = write_word(tmp_path / "a.docx")
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/large.xml", bytes(3_000_000))
    monkeypatch.setattr(
        "keras_qa.retrieval.loaders.word.get_decompression_limit", lambda size: 2_000_000
    )
    with pytest.raises(ValueError, match="limit of 2,000,000 bytes"):
        load_document(path)


@pytest.mark.parametrize("name, library", [("a.pdf", "pypdfium2"), ("a.docx", "docx")])
def test_load_corrupted_file_raises_value_error_with_name(load, name, library):
    pytest.importorskip(library)
    with pytest.raises(ValueError, match=f"{name} cannot be read"):
        load(name, b"%PDF-1.4 truncated")


def test_load_without_extra_names_the_extra(load, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    monkeypatch.delitem(sys.modules, "keras_qa.retrieval.loaders.pdf", raising=False)
    with pytest.raises(ImportError, match=r'a\.pdf needs the extra "documents"'):
        load("a.pdf", b"")
