"""The ASGI application and its routes."""

from collections.abc import Callable
from typing import Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException

from keras_qa import __version__
from keras_qa.retrieval import DocumentIndex
from keras_qa.server import schemas
from keras_qa.server.metrics import MetricsMiddleware, get_metrics
from keras_qa.server.middleware import HEALTH_PATH, RequestMiddleware, format_error
from keras_qa.server.request_queue import RequestQueue
from keras_qa.server.settings import Settings
from keras_qa.server.signatures import Reader, run_signature

_MODEL_PATHS = ("/v1/models/qa", "/v1/models/qa/versions/1")
# A request's cost is its character count plus the equivalent of each row's fixed work.
_ROW_COST = 500
_MAX_SHORT_REQUEST_COST = 10_000


def create_app(load_reader: Callable[[], Reader], settings: Settings) -> FastAPI:
    """Builds the application.

    Short and long requests have separate queues. `load_reader` is called once for each, because a
    `Predictor` limits its concurrent tasks, and those of a long request would occupy all slots.
    """
    index = None if settings.index is None else DocumentIndex(settings.index, create=False)
    short_queue = RequestQueue(load_reader(), settings.threads, settings)
    long_queue = RequestQueue(load_reader(), 1, settings)

    async def predict(request: schemas.PredictRequest) -> Response:
        """Answers each question from its context."""
        questions, contexts = request.get_columns()
        cost = _ROW_COST * len(questions) + sum(map(len, questions + contexts))
        queue = short_queue if cost <= _MAX_SHORT_REQUEST_COST else long_queue
        body = await queue.run(lambda reader: run_signature(reader, request, settings))
        return schemas.AsciiJSONResponse(body)

    app = _create_base_app(settings)
    for path in _MODEL_PATHS:
        response_model: Any = schemas.RowResponse | schemas.ColumnarResponse
        app.post(f"{path}:predict", response_model=response_model)(predict)
        app.get(path)(get_model_status)
    app.get(HEALTH_PATH)(get_health)
    plain_text: Any = {200: {"content": {"text/plain": {}}}}
    app.get("/metrics", response_class=Response, responses=plain_text)(get_metrics)

    if index is not None:

        @app.post("/v1/index:answer", response_model=schemas.IndexResponse)
        async def answer_from_index(request: schemas.IndexRequest) -> Response:
            """Answers a question from the indexed documents."""
            arguments = request.model_dump()
            answers = await short_queue.run(lambda reader: index.answer(reader=reader, **arguments))
            return schemas.AsciiJSONResponse({"answers": answers})

    return app


async def get_model_status() -> dict[str, Any]:
    """Reports the model as version 1. It is loaded before the first request is accepted."""
    status = {"error_code": "OK", "error_message": ""}
    return {"model_version_status": [{"version": "1", "state": "AVAILABLE", "status": status}]}


async def get_health() -> dict[str, str]:
    """Serves liveness and readiness probes, without a token."""
    return {"status": "ok"}


def _create_base_app(settings: Settings) -> FastAPI:
    app = FastAPI(
        title="keras-qa",
        version=__version__,
        redoc_url=None,
        # This only documents the token. The middleware checks it before it reads the body.
        dependencies=[Depends(HTTPBearer(auto_error=False))] if settings.token else [],
        responses={code: {"model": schemas.ErrorResponse} for code in ("4XX", "5XX")},
        exception_handlers={
            HTTPException: format_error,
            RequestValidationError: _format_validation_error,
        },
        # OpenTelemetry's log records of validation errors would contain the request's text.
        telemetry={"logs": False},
    )
    app.add_middleware(RequestMiddleware, settings)
    app.add_middleware(MetricsMiddleware)
    return app


async def _format_validation_error(request: Request, error: RequestValidationError) -> Response:
    first_error = error.errors()[0]
    location = ".".join(map(str, first_error["loc"]))
    return await format_error(request, HTTPException(400, f"{location:.200}: {first_error['msg']}"))
