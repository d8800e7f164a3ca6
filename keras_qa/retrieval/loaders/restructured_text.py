"""reStructuredText: the source text, with the section titles that Docutils finds."""

from collections.abc import Iterator

from docutils import frontend, nodes, utils
from docutils.parsers import rst

from keras_qa.retrieval.document import Document, Heading, SourceMap


def parse_document(text: str) -> Document:
    settings = frontend.get_default_settings(rst.Parser)
    # Sphinx's directives are unknown here, and must neither be reported nor stop the parser.
    settings.report_level = settings.halt_level = utils.Reporter.SEVERE_LEVEL + 1
    # `include`, `raw` and `csv-table` would otherwise open other files and URLs.
    settings.file_insertion_enabled = settings.raw_enabled = False
    tree = utils.new_document("", settings)
    rst.Parser().parse(text, tree)
    source_map = SourceMap.from_lines(text)
    return Document(text, source_map, list(_find_headings(tree, 1, source_map.offsets)))


def _find_headings(parent: nodes.Element, level: int, line_offsets: list[int]) -> Iterator[Heading]:
    for section in parent.children:
        if isinstance(section, nodes.section):
            title = section.children[0]
            # `title.line` counts from 1, and is the line of the underline.
            line_index = min(title.line or 2, len(line_offsets)) - 2
            yield Heading(line_offsets[line_index], level, title.astext())
            yield from _find_headings(section, level + 1, line_offsets)
