"""Requests that the server runs before it takes traffic."""

from pathlib import Path

import tensorflow as tf

WARMUP_FILE = "assets.extra/tf_serving_warmup_requests"
_CONTEXT = "The lighthouse at the harbour mouth was built in 1874 by a crew of twelve masons. "
# One short row, then a batch with an empty row and one that needs several windows.
REQUESTS = [
    {"question": ["When was the lighthouse built?"], "context": [_CONTEXT]},
    {"question": ["Who built it?", "", "How many?"], "context": [_CONTEXT, "", _CONTEXT * 60]},
]


def write_warmup(directory: Path, signature_names: list[str]) -> None:
    path = directory / WARMUP_FILE
    path.parent.mkdir()
    with tf.io.TFRecordWriter(str(path)) as writer:
        for name in signature_names:
            for request in REQUESTS:
                writer.write(_encode_prediction_log(name, request))


def _encode_prediction_log(signature_name: str, inputs: dict[str, list[str]]) -> bytes:
    """A `PredictionLog`, encoded here since its package would pin TensorFlow's version."""
    request = _encode_field(
        1, _encode_field(3, signature_name.encode())
    )  # model_spec.signature_name
    for name, texts in inputs.items():
        tensor = tf.make_tensor_proto(texts).SerializeToString()
        request += _encode_field(
            2, _encode_field(1, name.encode()) + _encode_field(2, tensor)
        )  # inputs[name]
    return _encode_field(6, _encode_field(1, request))  # predict_log.request


def _encode_field(number: int, payload: bytes) -> bytes:
    """A length-delimited protocol buffer field."""
    length, size = bytearray(), len(payload)
    while size >= 0x80:
        size, low_bits = divmod(size, 0x80)
        length.append(0x80 | low_bits)
    return bytes([number << 3 | 2, *length, size]) + payload
