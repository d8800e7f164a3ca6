"""From answer strings to token labels, as graph ops."""

from __future__ import annotations

from keras_qa.runtime.windows import WindowRanges
from keras_qa.text.graph_ops import GraphOps
from keras_qa.text.tokenizer import Tokens
from keras_qa.utils.backend import tf

# The labels of a row that has no span.
NO_ANSWER = -1
UNLABELLED = -2


def locate_answers(
    tokens: Tokens,
    context_starts: tf.Tensor,
    contexts: tf.Tensor,
    answers: tf.Tensor,
    answer_starts: tf.Tensor | None,
) -> tf.Tensor:
    """Returns each answer's first and last token in its context, or -1 if it is absent.

    Args:
        tokens: Tokens that include those of `contexts`, and at least one token after them.
        context_starts: The index in `tokens` of each context's first token, `(batch,)`.
        contexts: `(batch,)`.
        answers: `(batch,)`.
        answer_starts: Offsets in code points, `(batch,)`. Where the answer is not at its offset,
            or without offsets, its first occurrence counts.
    """

    def find_first(row: tuple[tf.Tensor, tf.Tensor]) -> tf.Tensor:
        return tf.strings.length(tf.strings.split(*row, maxsplit=1)[0], unit="UTF8_CHAR")

    xp = GraphOps()
    context_lengths, lengths = (tf.strings.length(x, unit="UTF8_CHAR") for x in (contexts, answers))
    # `split` takes one separator for all strings, and splits at white space if that is empty.
    starts = tf.map_fn(
        find_first, (contexts + answers + ".", answers), fn_output_signature=tf.int32
    )
    if answer_starts is not None:
        answer_starts = tf.clip_by_value(answer_starts, 0, context_lengths)
        stated = tf.strings.substr(contexts + " ", answer_starts, lengths, unit="UTF8_CHAR")
        starts = tf.where(tf.equal(stated, answers), answer_starts, starts)

    starts_in_all = tf.gather(tokens.text_offsets, context_starts) + starts
    first = xp.searchsorted(tokens.text_offsets + tokens.ends, starts_in_all, "right")
    last = xp.searchsorted(tokens.text_offsets + tokens.starts, starts_in_all + lengths) - 1
    is_found = (starts + lengths <= context_lengths) & (lengths > 0) & (first <= last)
    return tf.where(is_found[:, None], tf.stack([first, last], 1) - context_starts[:, None], -1)


def encode_labels(spans: tf.Tensor, answers: tf.Tensor, windows: WindowRanges) -> tf.Tensor:
    """Returns the result of `locate_answers` relative to one window a row, `(batch, 1, 2)`."""
    spans -= windows.token_start[:, None]
    is_inside = (spans[:, 0] >= 0) & (spans[:, 1] < windows.length)
    fallback = tf.where(tf.equal(answers, ""), NO_ANSWER, UNLABELLED)
    return tf.where(is_inside[:, None], spans, fallback[:, None])[:, None]
