"""Silencing the messages that TensorFlow and LiteRT print from C++."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator

_STDERR = 2


@contextlib.contextmanager
def suppress_stderr(replay_on_error: bool = True) -> Iterator[None]:
    """Redirects the standard error descriptor of the whole process to a temporary file.

    No log level covers these messages. With `replay_on_error`, an exception prints them.
    """
    with tempfile.TemporaryFile() as messages, os.fdopen(os.dup(_STDERR), "wb") as stderr:
        sys.stderr.flush()
        os.dup2(messages.fileno(), _STDERR)
        try:
            yield
        except BaseException:
            if replay_on_error:
                messages.seek(0)
                stderr.write(messages.read())
            raise
        finally:
            sys.stderr.flush()
            os.dup2(stderr.fileno(), _STDERR)
