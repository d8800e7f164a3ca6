"""Accuracy against latency."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib import ticker
from matplotlib.figure import Figure

from keras_qa import presets


def plot_tradeoff(points: Mapping[str, tuple[float, float]], f1_label: str, path: Path) -> None:
    """Draws each model's `(seconds, F1)`."""
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, (seconds, f1) in points.items():
        point = 1000 * seconds, f1
        axes.scatter(
            *point, color="tab:blue" if name in presets.list_builtin_presets() else "tab:gray"
        )
        axes.annotate(name, point, (0, 7), textcoords="offset points", ha="center")
    axes.set(xscale="log", xlabel="One question, median ms (log scale)", ylabel=f1_label)
    axes.xaxis.set(major_locator=ticker.LogLocator(subs=(1, 2, 5)), major_formatter="{x:g}")
    axes.xaxis.set_minor_formatter(ticker.NullFormatter())
    axes.margins(0.15)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)
