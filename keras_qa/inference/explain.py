"""The probabilities and attention weights of the window that gave an answer."""

import inspect

import numpy as np
from keras import ops

from keras_qa.inference.graph import AnswerGraph
from keras_qa.inference.span_decoding import compute_log_normalizers
from keras_qa.runtime.results import Answer
from keras_qa.text import encode_utf8
from keras_qa.visualization import Explanation


def build_explanation(
    graph: AnswerGraph, question: str, context: str, answer: Answer
) -> Explanation:
    """Runs the steps of `graph` eagerly on the window that scores the start of `answer`."""
    reader = graph.tokenize([encode_utf8(question), encode_utf8(context)])
    if not np.all(reader.texts.lengths):
        raise ValueError("There is nothing to explain: the question or the context is empty.")
    offsets = np.stack([reader.tokens.starts, reader.tokens.ends], axis=1)

    def get_offsets(start: np.ndarray, length: np.ndarray) -> np.ndarray:
        return offsets[int(start[0]) :][: int(length[0])]

    context_range = reader.texts.select([1])
    first_token = get_offsets(*context_range)[:, 1].searchsorted(answer["start"], "right")
    window_index = graph.preprocessor.find_scoring_windows(int(first_token), context_range.lengths)
    windows = graph.preprocessor.make_windows(reader.texts.lengths * [0, 1, 0])
    window = reader.get_window_ranges(windows).select(window_index)
    question_range = reader.select_questions(1)

    has_attention = "return_attention" in inspect.signature(graph.backbone.reader.call).parameters
    logits, outputs = reader.read_batch(
        window,
        reader.encode_batch(window, step=1),
        reader.encode_batch(question_range, step=1),
        **({"return_attention": True} if has_attention else {}),
    )
    logits = logits[0, : int(outputs["iterations"][0])] if "iterations" in outputs else logits[0]
    log_normalizers = compute_log_normalizers(logits, graph.supports_no_answer)
    return Explanation(
        question,
        context,
        answer,
        [question[start:end] for start, end in get_offsets(*question_range)],
        get_offsets(*window),
        np.asarray(ops.exp(logits - log_normalizers[..., None])),
        np.asarray(outputs["attention"][0], "float32") if has_attention else None,
    )
