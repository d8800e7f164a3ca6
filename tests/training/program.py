"""Trains a small model in a subprocess. Usage: program.py OUTPUT SETTINGS_AS_JSON [DATA PRESET]."""

import json
import logging
import os
import signal
import sys

if os.environ.get("WITHOUT_TENSORFLOW"):
    sys.modules["tensorflow"] = sys.modules["tensorflow_text"] = None

from keras_qa import training
from keras_qa.training.callbacks import CheckpointCallback
from tests import factories

EXAMPLES = factories.make_examples(20)
PLAIN_SGD = {"optimizer": "sgd", "learning_rate": 0.05, "warmup_steps": 0, "clip_norm": 1.0}
SETTINGS = {"steps": 11, "checkpoint_steps": 4, "batch_size": 8, "validation_share": 0}


def kill_on_call(owner, name, number):
    calls, original = iter(range(1, 10**6)), getattr(owner, name)

    def wrapper(*args, **kwargs):
        if next(calls) == number:
            os.kill(os.getpid(), signal.SIGKILL)
        return original(*args, **kwargs)

    setattr(owner, name, wrapper)


def main(output, settings, data=EXAMPLES, preset=None):
    logging.basicConfig(level=logging.INFO)
    if step := os.environ.get("KILL_AT_STEP"):
        kill_on_call(CheckpointCallback, "on_train_batch_end", int(step))
    if write := os.environ.get("KILL_AT_WRITE"):
        kill_on_call(os, "fsync", int(write))
    training.train(
        factories.make_recipe(**SETTINGS | json.loads(settings)), data, output, preset=preset
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
