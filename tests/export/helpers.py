"""A minimal exportable model, and a client that runs an export in a subprocess."""

import json
import subprocess
import sys
from pathlib import Path

import keras
import tensorflow as tf

from keras_qa.models import Backbone, QuestionAnswerer, WordEncoder
from keras_qa.text import Preprocessor, WordTokenizer


def run_saved_model(directory, *requests):
    command = [sys.executable, "-I", Path(__file__).with_name("session.py"), directory]
    result = subprocess.run(command, input=json.dumps(requests), text=True, capture_output=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


class MinimalReader(keras.Layer):
    noisy = False

    def call(self, context, question):
        logits = context["vectors"][..., 0] + question["vectors"][:, :1, 0]
        noise = tf.random.uniform([]) if self.noisy else 0
        return {"start_logits": logits + noise, "end_logits": logits}


def make_minimal_model():
    backbone = Backbone(WordEncoder(2, 4, char_filters=0, highway_layers=0), MinimalReader())
    return QuestionAnswerer(backbone, Preprocessor(WordTokenizer(["a"])))
