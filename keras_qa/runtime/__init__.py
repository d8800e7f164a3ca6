"""Answering from a LiteRT model, without TensorFlow or Keras."""

from keras_qa.runtime.model_file import has_litert_model
from keras_qa.runtime.predictor import Predictor
from keras_qa.runtime.results import Answer, Prediction

__all__ = ["Answer", "Prediction", "Predictor", "has_litert_model"]
