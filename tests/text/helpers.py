import functools
import json

from hypothesis import strategies as st

from keras_qa import presets
from keras_qa.runtime.tokenizer import load_tokenizer

UNICODE_FRAGMENTS = [
    *"aZ5 .,?'\"()[]“”’-−<=$#\n\r\t\x00\x07\x0c\x85\xa0\xad\u200b\u200d\u2028\u0301\ufeff\ufffd",
    *"éİßﬁ½Σ≠，。北京한국어がｱกิಋ😀\ufe0f\ue000\U0002f800\U00050000",
    *["la-\n bo", " -.5", " Who ", ". The end", " (a) ", "ก" * 34, "a" * 99],
]
awkward_texts = st.lists(st.sampled_from(UNICODE_FRAGMENTS), max_size=30).map("".join)


@functools.cache
def read_tokenizer_config():
    path = presets.resolve_preset("qanet_tiny_en") / "preprocessor.json"
    return json.loads(path.read_text())["config"]["tokenizer"]


@functools.cache
def load_english_tokenizer():
    return load_tokenizer(read_tokenizer_config())


def get_token_texts(tokenizer, text):
    tokens = tokenizer([text])
    return [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]
