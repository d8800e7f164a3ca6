"""The server's settings."""

import dataclasses
import math

from keras_qa.runtime.arguments import validate_top_k

TOKEN_VARIABLE = "KERAS_QA_TOKEN"


@dataclasses.dataclass(frozen=True)
class Settings:
    """What one server process serves, to whom, and within which limits.

    Attributes:
        index: The directory of a `DocumentIndex` to answer from.
        top_k: The number of answers that the signature `top_k` returns.
        allow_no_answer: Whether the best answer of `:predict` may be the empty one.
        token: The bearer token that requests must have.
        allowed_hosts: The names that `Host` and `Origin` may have besides loopback ones, or
            `None` for any name.
        threads: The number of short requests that run concurrently.
        max_body_bytes: The maximum size of a request body.
        max_queue_length: The maximum number of waiting and running requests in each queue.
        timeout: The seconds allowed for receiving a body, and again for answering it.
    """

    index: str | None = None
    top_k: int = 5
    allow_no_answer: bool = False
    token: str | None = dataclasses.field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] | None = ()
    threads: int = 1
    max_body_bytes: int = 1_000_000
    max_queue_length: int = 128
    timeout: float = 60.0

    def __post_init__(self) -> None:
        validate_top_k(self.top_k)
        for name in ("threads", "max_body_bytes", "max_queue_length", "timeout"):
            if not 0 < (value := getattr(self, name)) < math.inf:
                raise ValueError(f"`{name}` must be positive and finite. Received: {name}={value}")
        if self.token == "":
            raise ValueError(f"{TOKEN_VARIABLE} is empty. Set it to a token, or unset it.")
