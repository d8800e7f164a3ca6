"""The results of `answer()`, for both engines."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypedDict

from keras_qa.runtime.arguments import Request


class Answer(TypedDict):
    """`context[start:end] == answer`, and `score` is a probability."""

    answer: str
    score: float
    start: int
    end: int


class Prediction(NamedTuple):
    """The result for one question and its context.

    Attributes:
        answers: From 1 to `top_k` answers, best first.
        no_answer_score: The probability that the context contains no answer.
        status: "ok", or why the row was not read: "question_empty", "question_too_long",
            "context_empty" or "context_too_long".
    """

    answers: list[Answer]
    no_answer_score: float
    status: str = "ok"


def build_answers(context: str, spans: Iterable[tuple[int, int, float]]) -> list[Answer]:
    """Slices each `(start, end, score)` out of `context`. No spans give the empty answer."""
    return [
        Answer(answer=context[start:end], score=score, start=start, end=end)
        for start, end, score in list(spans) or [(0, 0, 0.0)]
    ]


def format_results(request: Request, predictions: Sequence[Prediction]) -> Any:
    """Returns the answers in the structure that the arguments of `answer()` ask for."""
    results = [p.answers if request.is_ranked else p.answers[0] for p in predictions]
    return results if request.is_batch else results[0]
