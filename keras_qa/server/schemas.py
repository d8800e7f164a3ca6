"""The JSON bodies of requests and responses."""

import base64
import json
from typing import Annotated, Any, Literal, Self

from fastapi.responses import JSONResponse
from pydantic import BaseModel, BeforeValidator, Field, create_model, model_validator

from keras_qa.retrieval import index
from keras_qa.runtime.arguments import MAX_TOP_K

MAX_ROW_COUNT = 1024
_EXAMPLE_ROW = {"question": "Who wrote Emma?", "context": "Jane Austen wrote Emma in 1815."}


class AsciiJSONResponse(JSONResponse):
    """Escapes non-ASCII characters, since a file name or a JSON key may not be valid UTF-8."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, allow_nan=False).encode()


class Base64Text(BaseModel):
    b64: str


def _decode_base64(value: Any) -> Any:
    if isinstance(value, dict) and list(value) == ["b64"] and isinstance(value["b64"], str):
        return base64.b64decode(value["b64"], validate=True).decode(errors="surrogateescape")
    return value


Text = Annotated[str, BeforeValidator(_decode_base64, json_schema_input_type=str | Base64Text)]
_BATCH = Field(min_length=1, max_length=MAX_ROW_COUNT, fail_fast=True)


class Row(BaseModel, extra="forbid"):
    question: Text
    context: Text


class Columns(BaseModel, extra="forbid"):
    question: Annotated[list[Text], _BATCH]
    context: Annotated[list[Text], _BATCH]

    @model_validator(mode="after")
    def validate_lengths(self) -> Self:
        if len(self.question) != len(self.context):
            raise ValueError(
                "`question` and `context` must have equal lengths. "
                f"Received: {len(self.question)} and {len(self.context)}"
            )
        return self


class PredictRequest(BaseModel, json_schema_extra={"examples": [{"instances": [_EXAMPLE_ROW]}]}):
    """Has either `instances`, the row format, or `inputs`, the columnar format."""

    signature_name: Literal["serving_default", "top_k", ""] = "serving_default"
    instances: Annotated[list[Row], _BATCH] | None = None
    inputs: Columns | None = None

    @model_validator(mode="after")
    def validate_format(self) -> Self:
        if (self.instances is None) == (self.inputs is None):
            raise ValueError("exactly one of `instances` and `inputs` is required")
        return self

    def get_columns(self) -> tuple[list[str], list[str]]:
        """Returns the questions and the contexts."""
        if self.inputs:
            return self.inputs.question, self.inputs.context
        rows = self.instances or []
        return [row.question for row in rows], [row.context for row in rows]


class BestAnswer(BaseModel):
    """A row of the signature `serving_default`."""

    answer: str
    score: float
    start: int
    end: int
    no_answer_score: float
    status: str


class RankedAnswers(BaseModel):
    """A row of the signature `top_k`."""

    answer: list[str]
    score: list[float]
    start: list[int]
    end: list[int]


class RowResponse(BaseModel):
    predictions: list[BestAnswer] | list[RankedAnswers]


class ColumnarResponse(BaseModel):
    """Has a list for each output of the signature, with one item for each row."""

    outputs: dict[str, list[Any]]


class IndexRequest(BaseModel, extra="forbid", strict=True):
    question: str = Field(max_length=10_000, examples=[_EXAMPLE_ROW["question"]])
    top_k: int = Field(1, ge=1, le=MAX_TOP_K)
    allow_no_answer: bool = True


# Before Python 3.12, pydantic does not accept a `typing.TypedDict`.
DocumentAnswer = create_model("DocumentAnswer", **index.DocumentAnswer.__annotations__)


class IndexResponse(BaseModel):
    answers: list[DocumentAnswer]  # type: ignore[valid-type]


class ErrorResponse(BaseModel):
    error: str
