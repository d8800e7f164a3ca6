"""Comparing a converted model's answers with those of the Keras model."""

import math
from typing import Any

from keras_qa.runtime import Answer, Predictor

_CONTEXT = (
    "The lighthouse at Skerry Point was designed by Margaret Olsen, an engineer from Bergen. "
    "Twelve masons built it in 1874 out of granite.\nIts lamp burned whale oil until 1902."
)
_QUESTIONS = [
    "Who designed the lighthouse?",
    "When was it built?",
    "How many masons built it?",
    "Where was Margaret Olsen from?",
    "What did the lamp burn?",
]
# The relative change of a score that int8 weights may cause.
_SCORE_TOLERANCE = 0.2
# Below this score, another span may be tied with the best one.
_CONFIDENT_SCORE = 0.8


def check_answers(qa: Any, predictor: Predictor) -> None:
    """Raises unless `predictor` agrees with the `QuestionAnswerer` `qa` on most questions.

    One question can differ in a correct conversion, since rounding can change a near tie that a
    dynamic pointer then feeds back.
    """
    # For one short call, eager execution is faster than tracing.
    run_eagerly, qa.run_eagerly = qa.run_eagerly, True
    try:
        expected = qa.answer(_QUESTIONS, _CONTEXT)
    finally:
        qa.run_eagerly = run_eagerly
    try:
        actual = predictor.answer(_QUESTIONS, _CONTEXT)
    except RuntimeError as error:
        raise ValueError(f"LiteRT cannot run the converted model: {error}") from error
    different = [pair for pair in zip(expected, actual, strict=True) if not _is_close(*pair)]
    if 2 * len(different) > len(_QUESTIONS):
        raise ValueError(
            f"The LiteRT model differs from the Keras model on {len(different)} of "
            f"{len(_QUESTIONS)} questions. Expected: {different[0][0]}. Received: {different[0][1]}"
        )


def _is_close(expected: Answer, actual: Answer) -> bool:
    if expected["score"] >= _CONFIDENT_SCORE and expected["answer"] != actual["answer"]:
        return False
    return math.isclose(expected["score"], actual["score"], rel_tol=_SCORE_TOLERANCE)
