"""Runs an export as a server does: in a graph session, with nothing of keras_qa.

Usage: session.py DIRECTORY, with a JSON list of [signature name, inputs] on standard input.
"""

import json
import sys

import numpy as np
import tensorflow as tf
import tensorflow_text  # noqa: F401


def main():
    results = []
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        signatures = tf.compat.v1.saved_model.load(session, ["serve"], sys.argv[1]).signature_def
        for name, inputs in json.load(sys.stdin):
            feed = {
                signatures[name].inputs[key].name: [
                    t.encode(errors="surrogateescape") for t in texts
                ]
                for key, texts in inputs.items()
            }
            fetches = {key: output.name for key, output in signatures[name].outputs.items()}
            results.append(session.run(fetches, feed))
    assert "keras_qa" not in sys.modules

    def plain(value):
        return value.tolist() if isinstance(value, np.ndarray) else value.decode()

    json.dump(results, sys.stdout, default=plain, allow_nan=False)


if __name__ == "__main__":
    main()
