"""Limits on input size."""

# The maximum size of a question or a context: about two and a half million words.
MAX_TEXT_BYTES = 16_000_000
# A pipe has no size, and is buffered in memory.
MAX_PIPE_BYTES = 1_000_000_000
_MIN_DECOMPRESSION_LIMIT = 64_000_000
# Prose compresses 3 to 10 times, and a decompression bomb 1,000 times or more.
_MAX_COMPRESSION_RATIO = 50


def get_decompression_limit(compressed_bytes: int) -> int:
    """Returns the maximum number of bytes to which a compressed file may expand."""
    return max(_MIN_DECOMPRESSION_LIMIT, _MAX_COMPRESSION_RATIO * compressed_bytes)
