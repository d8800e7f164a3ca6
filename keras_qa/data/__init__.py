"""The `Example` record, file parsers and public data sets. Imports no TensorFlow or Keras."""

from keras_qa.data.array_format import write_examples
from keras_qa.data.example import Example, GoldAnswer, SoftLabels, get_questions_and_contexts
from keras_qa.data.parsers.read import read
from keras_qa.data.splits import split_by_document

__all__ = [
    "Example",
    "GoldAnswer",
    "SoftLabels",
    "get_questions_and_contexts",
    "read",
    "split_by_document",
    "write_examples",
]
