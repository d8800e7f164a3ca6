"""DistilBERT behind the application of `keras-qa serve`, on a free loopback port."""

import types
from typing import Any

from keras_qa.data import Example
from keras_qa.runtime.network_pool import count_available_cpus
from keras_qa.runtime.results import Prediction, build_answers
from keras_qa.server.app import create_app
from keras_qa.server.runner import create_listener, run_server
from keras_qa.server.settings import Settings
from tools.benchmark.baselines.distilbert import CrossEncoder


def main() -> None:
    model = CrossEncoder(threads=1)  # concurrent requests use the other cores

    def predict(questions: list[str], contexts: list[str], *_: object) -> list[Prediction]:
        spans = model.find_best_spans(list(map(Example, questions, contexts)))
        return [
            Prediction(build_answers(context, [(start, end, float(logit))]), 0.0)
            for context, (logit, start, end) in zip(contexts, spans, strict=True)
        ]

    reader: Any = types.SimpleNamespace(predict=predict)
    settings = Settings(threads=count_available_cpus())
    app = create_app(lambda: reader, settings)
    run_server(lambda: app, create_listener("127.0.0.1", 0), 1, settings.timeout)


if __name__ == "__main__":
    main()
