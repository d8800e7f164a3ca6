"""HTML: the visible text, without navigation, through lxml."""

from lxml import etree
from w3lib.encoding import html_to_unicode

from keras_qa.retrieval.document import Document, DocumentBuilder, Heading

# A term of a definition list heads its definition, as a function's signature does in a manual.
_HEADING_LEVELS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6, "dt": 7}
_PARAGRAPH_TAGS = "p pre blockquote table ul ol dl section article header footer aside figure hr"
_LINE_TAGS = "br div li dd tr caption figcaption summary address legend option"
_SEPARATORS = {
    **dict.fromkeys([*_PARAGRAPH_TAGS.split(), *_HEADING_LEVELS], "\n\n"),
    **dict.fromkeys(_LINE_TAGS.split(), "\n"),
    **dict.fromkeys(["td", "th"], " | "),
}
_IGNORED_TAGS = {"head", "script", "style", "template", "noscript", "svg", "nav"}


def parse_document(content: bytes) -> Document:
    _, source = html_to_unicode(None, content)
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    root = etree.fromstring(source.encode(), parser)
    if root is None:
        return Document.from_text("")
    extractor = _TextExtractor()
    # Content after `</html>`, which browsers display, becomes a sibling of the root.
    for element in (root, *root.itersiblings()):
        extractor.add_element(element, is_preformatted=False, in_cell=False)
    return extractor.builder.build(title=root.findtext("head/title") or "")


class _TextExtractor:
    def __init__(self) -> None:
        self.builder = DocumentBuilder()
        self._line = 1
        self._definition_depth = 0

    def add_element(self, element: etree._Element, is_preformatted: bool, in_cell: bool) -> None:
        tag = element.tag
        # libxml2 stops counting at line 65,535. From there on the text's line breaks count.
        self._line = max(self._line, element.sourceline or 0)
        if _is_ignored(element):
            self._line += "".join(element.itertext()).count("\n") if isinstance(tag, str) else 0
            return
        separator = _SEPARATORS.get(tag, "")
        if in_cell and tag == "p":  # keeps a table's row on one line
            separator = " "
        is_preformatted |= tag == "pre"
        in_cell |= tag in ("td", "th")

        self.builder.add_separator(separator)
        if tag in _HEADING_LEVELS:
            level = _HEADING_LEVELS[tag] + self._definition_depth
            text = "".join(element.itertext()).strip().removesuffix("¶")
            self.builder.headings.append(Heading(self.builder.next_offset, level, text))
        self._definition_depth += tag == "dd"
        self._add_text(element.text, is_preformatted)
        for child in element:
            self.add_element(child, is_preformatted, in_cell)
            self._add_text(child.tail, is_preformatted)
        self._definition_depth -= tag == "dd"
        self.builder.add_separator(separator)
        if tag == "dl":
            level = _HEADING_LEVELS["dt"] + self._definition_depth
            self.builder.headings.append(Heading(self.builder.next_offset, level, ""))

    def _add_text(self, text: str | None, is_preformatted: bool) -> None:
        for index, line in enumerate(text.split("\n") if text else ()):
            if index:
                self._line += 1
                self.builder.add_separator("\n" if is_preformatted else " ")
            if line[:1].isspace():
                self.builder.add_separator(" ")
            self.builder.add_text(" ".join(line.split()), self._line)
            if line[-1:].isspace():
                self.builder.add_separator(" ")


def _is_ignored(element: etree._Element) -> bool:
    return (
        not isinstance(element.tag, str)  # a comment or a processing instruction
        or element.tag in _IGNORED_TAGS
        or element.get("role") in ("navigation", "search")
        or element.get("hidden") is not None
        or (element.tag == "a" and element.text == "¶")  # a heading's permalink
    )
