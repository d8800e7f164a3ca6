"""Answers questions from a collection of documents. Imports neither TensorFlow nor Keras."""

from keras_qa.retrieval.index import DocumentAnswer, DocumentIndex, UpdateSummary
from keras_qa.retrieval.loaders import load_document

__all__ = ["DocumentAnswer", "DocumentIndex", "UpdateSummary", "load_document"]
