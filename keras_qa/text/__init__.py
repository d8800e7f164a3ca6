"""From strings to token features and offsets, as TensorFlow graph ops."""

from keras_qa.text.preprocessor import Preprocessor, Windows, gather_padded
from keras_qa.text.tokenizer import Tokenizer, Tokens, encode_utf8
from keras_qa.text.word_piece_tokenizer import WordPieceTokenizer
from keras_qa.text.word_tokenizer import WordTokenizer

__all__ = [
    "Preprocessor",
    "Tokenizer",
    "Tokens",
    "Windows",
    "WordPieceTokenizer",
    "WordTokenizer",
    "encode_utf8",
    "gather_padded",
]
