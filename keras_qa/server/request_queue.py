"""Running a reader outside the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import HTTPException

from keras_qa.server.settings import Settings
from keras_qa.server.signatures import Reader


class RequestQueue:
    """A bounded FIFO queue in front of `thread_count` threads that share `reader`."""

    def __init__(self, reader: Reader, thread_count: int, settings: Settings) -> None:
        # Initializes the engine, and fails at start-up if it does not support `allow_no_answer`.
        reader.predict(["?"], ["."], 1, settings.allow_no_answer)
        self._reader, self._settings = reader, settings
        self._executor = ThreadPoolExecutor(thread_count)
        self._length = 0  # used only by the event loop's thread

    async def run(self, function: Callable[[Reader], Any]) -> Any:
        """Returns `function(reader)`. A timeout cancels the call unless it has started."""
        max_length, timeout = self._settings.max_queue_length, self._settings.timeout
        if self._length >= max_length:
            message = f"The queue is full (max_queue_length={max_length})."
            raise HTTPException(503, message, {"Retry-After": "1"})
        self._length += 1
        try:
            async with asyncio.timeout(timeout):
                return await asyncio.wrap_future(self._executor.submit(function, self._reader))
        except TimeoutError:
            raise HTTPException(503, f"No result within timeout={timeout:g} seconds.") from None
        finally:
            self._length -= 1
