"""The outputs of the SavedModel's signatures, computed by either engine."""

import re
from typing import Any, Protocol

from keras_qa.retrieval import index
from keras_qa.runtime import Answer, Prediction
from keras_qa.server.schemas import PredictRequest
from keras_qa.server.settings import Settings

_EMPTY_ANSWER = Answer(answer="", score=0.0, start=0, end=0)
# Bytes that are not valid UTF-8 arrive as lone surrogates.
_SURROGATE = re.compile("[\ud800-\udfff]")


class Reader(index.Reader, Protocol):
    """A `Predictor`, or another object with its methods `answer` and `predict`."""

    def predict(
        self, questions: list[str], contexts: list[str], top_k: int, allow_no_answer: bool
    ) -> list[Prediction]: ...


def run_signature(reader: Reader, request: PredictRequest, settings: Settings) -> dict[str, Any]:
    """Returns the response body, in the format of `request`."""
    questions, contexts = request.get_columns()
    is_ranked = request.signature_name == "top_k"
    predictions = reader.predict(
        _clear_malformed(questions),
        _clear_malformed(contexts),
        settings.top_k if is_ranked else 1,
        settings.allow_no_answer,
    )
    if is_ranked:
        rows = [_format_ranked(prediction, settings.top_k) for prediction in predictions]
    else:
        rows = list(map(_format_best, predictions, questions, contexts))
    return {"predictions": rows} if request.instances else {"outputs": _transpose(rows)}


def _clear_malformed(texts: list[str]) -> list[str]:
    return ["" if _SURROGATE.search(text) else text for text in texts]


def _format_best(prediction: Prediction, question: str, context: str) -> dict[str, Any]:
    status = prediction.status
    for name, text in (("question", question), ("context", context)):
        if status == f"{name}_empty" and _SURROGATE.search(text):
            status = f"{name}_not_utf8"
    return {
        **prediction.answers[0],
        "no_answer_score": prediction.no_answer_score,
        "status": status,
    }


def _format_ranked(prediction: Prediction, top_k: int) -> dict[str, Any]:
    return _transpose(prediction.answers + [_EMPTY_ANSWER] * (top_k - len(prediction.answers)))


def _transpose(rows: list[Any]) -> dict[str, Any]:
    return {name: [row[name] for row in rows] for name in rows[0]}
