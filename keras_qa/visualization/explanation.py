"""One answer with the probabilities and attention weights behind it, as HTML or an image."""

import dataclasses
import html
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from keras_qa.utils.files import atomic_write, check_output, read_head
from keras_qa.utils.sentences import replace_unprintable

SUFFIXES = (".png", ".svg", ".html")
# The title of every saved file, by which `is_explanation_file` recognizes it.
_TITLE = "keras_qa explanation"
# The most characters of context that are shown on each side of the answer.
_EXCERPT_MARGIN = 450


@dataclasses.dataclass(frozen=True, repr=False)
class Explanation:
    """One answer, and the model's outputs on the window that contains it. Notebooks display it.

    Attributes:
        question: The question.
        context: The whole context.
        answer: What `answer()` returns.
        question_tokens: The text of each question token.
        offsets: The start and exclusive end in `context` of the window's tokens, `(tokens, 2)`.
        probabilities: The start and end probabilities, `(iterations, 2, tokens)`.
        attention: Each question token's weights on the window, `(question_tokens, tokens)`.
            It is `None` for a custom reader that returns no attention weights.
    """

    question: str
    context: str
    answer: Mapping[str, Any]
    question_tokens: list[str]
    offsets: np.ndarray
    probabilities: np.ndarray
    attention: np.ndarray | None

    def __repr__(self) -> str:
        return f"Explanation({self.question!r}, {dict(self.answer)})"

    def excerpt(self) -> tuple[str, str, str]:
        """Returns the truncated text before the answer, the answer, and the text after it."""
        start, end = self.answer["start"], self.answer["end"]
        before = self.context[max(start - _EXCERPT_MARGIN, 0) : start]
        after = self.context[end : end + _EXCERPT_MARGIN]
        if start > _EXCERPT_MARGIN:
            before = re.sub(r"\A\S{0,20}\s*", "… ", before)
        if end + _EXCERPT_MARGIN < len(self.context):
            after = re.sub(r"\s+\S{0,20}\Z", "", after) + " …"
        return _sanitize(before), _sanitize(self.answer["answer"]), _sanitize(after)

    def to_html(self) -> str:
        """Returns an HTML fragment with no script and no external resource."""
        from keras_qa.visualization.figure import render_figure

        # The figure keeps its size and scrolls, because scaled-down labels are unreadable.
        svg = render_figure(self, "svg", _TITLE, with_text=False).decode()
        svg = '<svg style="max-width:none"' + svg.partition("<svg")[2]
        before, answer, after = map(html.escape, self.excerpt())
        return (
            '<div style="max-width:68em;padding:1em;background:#fff;color:#222;'
            'font:16px/1.5 sans-serif;overflow-wrap:anywhere">'
            f'<p style="color:inherit;font-weight:bold">{html.escape(_sanitize(self.question))}</p>'
            f'<p style="color:inherit;white-space:pre-wrap">{before}'
            f'<mark style="background:#ffe08a;color:inherit">{answer}</mark>{after}</p>'
            f'<p style="color:#666">Score {self.answer["score"]:.2f}</p>'
            f'<div style="overflow-x:auto" tabindex="0">{svg}</div></div>'
        )

    _repr_html_ = to_html

    def save(self, path: str | Path) -> None:
        """Writes a PNG, an SVG or a self-contained HTML page, according to the suffix of `path`."""
        from keras_qa.visualization.figure import render_figure

        check_output(path, SUFFIXES, overwrite=True)
        output_format = Path(path).suffix.lower()[1:]
        if output_format == "html":
            head = (
                '<!doctype html><meta charset="utf-8">'
                '<meta name="viewport" content="width=device-width">'
                f"<title>{_TITLE}</title>"
            )
            content = (head + self.to_html()).encode()
        else:
            content = render_figure(self, output_format, _TITLE, with_text=True)
        with atomic_write(path) as temporary_path:
            temporary_path.write_bytes(content)


def is_explanation_file(path: Path) -> bool:
    """Returns whether `Explanation.save` wrote the file."""
    head = read_head(path)
    return f"<title>{_TITLE}</title>".encode() in head or f"tEXtTitle\0{_TITLE}".encode() in head


def _sanitize(text: str) -> str:
    """Replaces control characters other than line breaks."""
    return "\n".join(map(replace_unprintable, re.split(r"\r\n?|\n", text)))
