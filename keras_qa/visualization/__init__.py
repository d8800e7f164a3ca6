"""Visualizations of how a model reached an answer, and the demo web UI."""

from keras_qa.visualization.explanation import Explanation

__all__ = ["Explanation"]
