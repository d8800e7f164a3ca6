"""The command line. Each subcommand parses flags, calls the library and prints.

Subcommands import the models inside `run`, so that `--help` and a mistake in the flags return
before TensorFlow starts.
"""

from keras_qa.cli.main import main

__all__ = ["main"]
