import math
import os

import pytest

os.environ["HAYSTACK_TELEMETRY_ENABLED"] = "False"
pytest.importorskip("haystack")

from haystack import Document, Pipeline
from haystack.components.retrievers import InMemoryBM25Retriever
from haystack.document_stores.in_memory import InMemoryDocumentStore

from keras_qa.integrations.haystack import KerasQAReader
from keras_qa.runtime import Predictor
from tests.factories import FACT, FILLER, QUESTION

PRESET = "qanet_tiny_en"
DOCUMENTS = [Document(content=FILLER), Document(content=f"Map\f{FACT}", meta={"page_number": 3})]


@pytest.fixture(scope="module")
def reader():
    return KerasQAReader(PRESET, top_k=3)


def test_reader_runs_in_a_deserialized_bm25_pipeline():
    store = InMemoryDocumentStore()
    store.write_documents(DOCUMENTS)
    pipeline = Pipeline()
    pipeline.add_component("retriever", InMemoryBM25Retriever(store))
    pipeline.add_component("reader", KerasQAReader(PRESET, 2, 1e-9, no_answer=False))
    pipeline.connect("retriever.documents", "reader.documents")

    loaded = Pipeline.loads(pipeline.dumps(), allowed_modules=["keras_qa.integrations.haystack"])
    assert vars(loaded.get_component("reader"))["score_threshold"] == 1e-9
    best, second = loaded.run({"query": QUESTION})["reader"]["answers"]
    assert best.data == "Margaret Olsen" and second.data and best.score >= second.score
    assert best.document.id == DOCUMENTS[1].id and best.meta == {"answer_page_number": 4}
    expected = Predictor.from_preset(PRESET).answer(QUESTION, DOCUMENTS[1].content)
    offset = best.document_offset
    assert (best.score, offset.start, offset.end) == tuple(
        expected[k] for k in ("score", "start", "end")
    )


def test_no_answer_is_ranked_by_the_probability_that_all_answers_are_incorrect(reader):
    answers = reader.run(QUESTION, DOCUMENTS)["answers"]
    scores = [answer.score for answer in answers if answer.data]
    (empty,) = (answer for answer in answers if answer.data is None)
    assert len(scores) == 3 and empty.score == pytest.approx(math.prod(1 - s for s in scores))
    assert answers == sorted(answers, key=lambda answer: -answer.score)


def test_run_arguments_override_the_constructor(reader):
    (best,) = reader.run(QUESTION, DOCUMENTS, top_k=1, no_answer=False)["answers"]
    filtered = reader.run(QUESTION, DOCUMENTS, score_threshold=best.score, no_answer=False)
    assert filtered["answers"] == [best]
    with pytest.raises(ValueError, match="top_k=0"):
        reader.run(QUESTION, DOCUMENTS, top_k=0)


@pytest.mark.parametrize("documents", [[], [Document(), Document(content=" ")]])
def test_documents_without_text_give_no_answer(reader, documents):
    (answer,) = reader.run(QUESTION, documents)["answers"]
    assert (answer.data, answer.document, answer.score) == (None, None, 1.0)
