"""Markdown: the source text, with the headings that markdown-it-py finds."""

import itertools

from markdown_it import MarkdownIt

from keras_qa.retrieval.document import Document, Heading, SourceMap


def parse_document(text: str) -> Document:
    source_map = SourceMap.from_lines(text)
    tokens = MarkdownIt().disable("inline").parse(text)
    headings = [
        Heading(source_map.offsets[token.map[0]], int(token.tag[1]), content.content)
        for token, content in itertools.pairwise(tokens)
        # A heading of several lines is YAML front matter, whose closing `---` underlines it.
        if token.type == "heading_open" and token.map and "\n" not in content.content
    ]
    return Document(text, source_map, headings)
