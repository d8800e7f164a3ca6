"""Renders an `Explanation` with Matplotlib. All lengths are in inches."""

import io
import logging
import re
import threading
import warnings
from collections.abc import Sequence
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.textpath import text_to_path

from keras_qa.utils.sentences import replace_unprintable

logger = logging.getLogger(__name__)

_FIGURE_WIDTH, _MARGIN, _ROW_LABEL_WIDTH, _COLOR_KEY_WIDTH = 11.0, 0.3, 1.3, 1.0
_CELL_SIZE, _LINE_HEIGHT, _TITLE_HEIGHT = 0.18, 0.25, 0.45
_TEXT_FONT_SIZE, _TITLE_FONT_SIZE = 11, 10
_MAX_COLUMNS = 52
_MAX_LABEL_LENGTH = 14
_HIGHLIGHT_COLOR = "#ffe08a"
_COLORMAPS = {"start": "Greens", "end": "Purples"}
# A square-root color scale keeps small probabilities visible.
_COLOR_GAMMA = 0.5
# DejaVu has no Chinese, Japanese or Korean glyphs. The other fonts are fallbacks, if installed.
_FONTS = (
    "DejaVu Sans",
    "Noto Sans CJK JP",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans",
    "Microsoft YaHei",
    "WenQuanYi Zen Hei",
    "Arial Unicode MS",
)
# Matplotlib's settings are global.
_LOCK = threading.Lock()


def render_figure(explanation: Any, image_format: str, title: str, with_text: bool) -> bytes:
    """Returns a `png` or `svg` file. `with_text` adds the question and the excerpt to the plots."""
    installed_fonts = set(font_manager.get_font_names())
    settings: Any = {
        "font.family": [*(font for font in _FONTS if font in installed_fonts), "sans-serif"],
        "font.size": 9,
        "text.hinting": "none",
        "svg.fonttype": "none",
        "svg.hashsalt": "keras_qa",
        # Dollar signs and backslashes in the context are not parsed as TeX.
        "text.parse_math": False,
        "text.usetex": False,
    }
    file = io.BytesIO()
    metadata: dict[str, str | None] = {"Title": title}
    if image_format == "svg":
        metadata |= dict.fromkeys(("Creator", "Date", "Format", "Type"))
    with _LOCK, matplotlib.rc_context(settings), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        _FigureBuilder(explanation, with_text).figure.savefig(
            file,
            format=image_format,
            dpi=130,
            bbox_inches="tight",
            pad_inches=0.2,
            metadata=metadata,
        )
    if image_format == "png" and any("missing from font" in str(w.message) for w in caught):
        logger.warning(
            "Some characters are missing from the installed fonts. Write SVG or HTML, or install "
            "Noto Sans CJK and delete the font cache in %s.",
            matplotlib.get_cachedir(),
        )
    return file.getvalue()


class _FigureBuilder:
    """Lays out a figure from the top down. It is cropped to its content when it is saved.

    The nominal height is one inch, so heights in inches are also figure coordinates.
    """

    def __init__(self, explanation: Any, with_text: bool) -> None:
        self.figure, self._top = Figure(figsize=(_FIGURE_WIDTH, 1)), 1.0
        answer = explanation.answer
        if with_text:
            self._add_paragraph([(explanation.question[:400], False)], weight="bold")
            self._add_paragraph(list(zip(explanation.excerpt(), (False, True, False), strict=True)))
            self._add_paragraph([(f"Score {answer['score']:.2f}", False)], color="#666")

        starts, ends = explanation.offsets.T
        answer_indices = np.flatnonzero((ends > answer["start"]) & (starts < answer["end"]))
        center = int(answer_indices.mean()) if len(answer_indices) else 0
        first_index = max(min(center - _MAX_COLUMNS // 2, len(starts) - _MAX_COLUMNS), 0)
        visible = slice(first_index, first_index + _MAX_COLUMNS)
        self._tokens = [explanation.context[a:b] for a, b in explanation.offsets[visible]]
        self._answer_columns = set(answer_indices - first_index)

        probabilities = explanation.probabilities
        if len(starts) > _MAX_COLUMNS:
            self._add_overview(probabilities[-1], visible)
        iterations = range(1, len(probabilities) + 1)
        labels = [f"iteration {n}" for n in iterations] if len(iterations) > 1 else [""]
        for index, (boundary, colormap) in enumerate(_COLORMAPS.items()):
            title, values = f"Probability of the {boundary}", probabilities[:, index, visible]
            self._add_heatmap(title, values, labels, colormap, label_columns=boundary == "end")
        if explanation.attention is not None:
            weights = explanation.attention
            weights = (weights / weights.max(axis=1, keepdims=True).clip(min=1e-9))[:, visible]
            title = "Attention of each question token, scaled to its largest weight"
            self._add_heatmap(title, weights, explanation.question_tokens, "Blues", True)

    def _add_paragraph(
        self, segments: Sequence[tuple[str, bool]], weight: str = "normal", color: str = "#222"
    ) -> None:
        """Wraps `(text, is_highlighted)` segments to the figure's width."""
        font = font_manager.FontProperties(size=_TEXT_FONT_SIZE, weight=weight)
        left = _MARGIN
        self._top -= _LINE_HEIGHT
        for text, is_highlighted in segments:
            text = re.sub(r"\s+", " ", replace_unprintable(text))
            # A line may break after a space, after a Han character, or within a very long word.
            for word in re.findall(r"[^\s\u2e80-\uffef]{1,30} ?|.", text):
                width = _measure_text_width(word, font)
                if left + width > _FIGURE_WIDTH - _MARGIN and word[0].isalnum():
                    left, self._top = _MARGIN, self._top - _LINE_HEIGHT
                x = left / _FIGURE_WIDTH
                if is_highlighted:
                    size = width / _FIGURE_WIDTH, 0.22
                    box = Rectangle((x, self._top - 0.06), *size, color=_HIGHLIGHT_COLOR, zorder=0)
                    self.figure.add_artist(box)
                self.figure.text(x, self._top, word, fontproperties=font, color=color)
                left += width
        self._top -= 0.1

    def _add_overview(self, probabilities: np.ndarray, visible: slice) -> None:
        token_count = probabilities.shape[1]
        title = f"All {token_count} tokens of the window. The shaded range is shown below."
        axes = self._add_axes(title, _MAX_COLUMNS, 0.8)
        axes.axvspan(visible.start - 0.5, visible.stop - 0.5, color="#eee")
        # The end is mirrored below the axis, so that it cannot cover the start of the same token.
        for values, (boundary, colormap) in zip(
            probabilities * [[1], [-1]], _COLORMAPS.items(), strict=True
        ):
            color = matplotlib.colormaps[colormap](0.75)
            axes.plot(values, color=color, label=boundary, linewidth=1.2)
        axes.set(xlim=(-0.5, token_count - 0.5), ylim=(-1.03, 1.03), xticks=[])
        axes.set_yticks([-1, 0, 1], ["1", "0", "1"])
        axes.legend(loc="center right", bbox_to_anchor=(-0.02, 0.5), frameon=False)

    def _add_heatmap(
        self,
        title: str,
        values: np.ndarray,
        row_labels: Sequence[str],
        colormap: str,
        label_columns: bool,
    ) -> None:
        axes = self._add_axes(title, values.shape[1], _CELL_SIZE * len(row_labels))
        norm = PowerNorm(_COLOR_GAMMA, vmin=0, vmax=1)
        axes.pcolormesh(values[::-1], cmap=colormap, norm=norm, edgecolors="white", linewidth=0.5)
        self._add_color_key(title, colormap, self._top + _CELL_SIZE * len(row_labels))
        axes.set_yticks(np.arange(len(row_labels)) + 0.5, [*map(_format_label, row_labels[::-1])])
        column_labels = [*map(_format_label, self._tokens)] if label_columns else []
        axes.set_xticks(np.arange(len(column_labels)) + 0.5, column_labels)
        axes.spines[:].set_visible(False)
        for column, label in enumerate(axes.get_xticklabels()):
            if len(label.get_text()) > 1:
                label.set_rotation(90)
            if column in self._answer_columns:
                label.set_bbox({"color": _HIGHLIGHT_COLOR, "pad": 1})
        font = font_manager.FontProperties()
        self._top -= max((_measure_text_width(t, font) + 0.1 for t in column_labels), default=0)

    def _add_color_key(self, title: str, colormap: str, heatmap_top: float) -> None:
        """Draws the color scale to the right of a heatmap's title."""
        title_width = _measure_text_width(title, font_manager.FontProperties(size=_TITLE_FONT_SIZE))
        left = (_ROW_LABEL_WIDTH + title_width + 0.4) / _FIGURE_WIDTH
        axes = self.figure.add_axes(
            (left, heatmap_top + 0.06, _COLOR_KEY_WIDTH / _FIGURE_WIDTH, 0.1)
        )
        axes.pcolormesh(np.linspace(0, 1, 11)[None] ** _COLOR_GAMMA, cmap=colormap)
        axes.set_axis_off()
        for x, label, alignment in ((-0.05, "0", "right"), (1.05, "1", "left")):
            axes.text(x, 0, label, transform=axes.transAxes, ha=alignment, color="#444")

    def _add_axes(self, title: str, column_count: int, height: float) -> Axes:
        self._top -= _TITLE_HEIGHT + height
        left, width = _ROW_LABEL_WIDTH / _FIGURE_WIDTH, column_count * _CELL_SIZE / _FIGURE_WIDTH
        axes = self.figure.add_axes((left, self._top, width, height))
        axes.set_title(title, loc="left", fontsize=_TITLE_FONT_SIZE, color="#444", pad=4)
        axes.tick_params(length=0)
        axes.spines[["top", "right"]].set_visible(False)
        return axes


def _measure_text_width(text: str, font: font_manager.FontProperties) -> float:
    """Returns the advance width. Enclosing bars keep Matplotlib from trimming spaces."""
    widths = [
        text_to_path.get_text_width_height_descent(t, font, False)[0] for t in (f"|{text}|", "||")
    ]
    return (widths[0] - widths[1]) / 72


def _format_label(token: str) -> str:
    token = replace_unprintable(token)
    return token if len(token) <= _MAX_LABEL_LENGTH else token[: _MAX_LABEL_LENGTH - 1] + "…"
