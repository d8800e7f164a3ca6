import pytest

from keras_qa.runtime.arguments import Request, parse_request
from keras_qa.utils.limits import MAX_TEXT_BYTES

RECORD = {"question": "q", "context": "c", "id": 7}


@pytest.mark.parametrize(
    "arguments, expected",
    [
        (("q", "c", None), Request(["q"], ["c"], 1, False, False)),
        (("q", iter("cd"), 2), Request(["q", "q"], ["c", "d"], 2, True, True)),
        ((("p", "q"), "c", 1), Request(["p", "q"], ["c", "c"], 1, True, True)),
        ((RECORD, None, None), Request(["q"], ["c"], 1, False, False)),
        (([RECORD], None, None), Request(["q"], ["c"], 1, True, False)),
        (([], None, None), Request([], [], 1, True, False)),
    ],
)
def test_parse_request_broadcasts_strings_lists_and_records(arguments, expected):
    assert parse_request(*arguments) == expected


@pytest.mark.parametrize(
    "arguments, message",
    [
        (("q", None, None), "`context` is required"),
        (([RECORD, {"question": "q"}], None, None), r"at index 1: the keys \['question'\]"),
        (("q", ["c", float("nan")], None), r"`context\[1\]` must be a string"),
        ((b"q", "c", None), "a string or a list of strings"),
        ((["p", "q"], ["c"], None), "2 questions and 1 contexts"),
        (("q", "c", 0), "positive integer"),
        (("q", "c", True), "positive integer"),
        (("q", "c", 1001), "at most 1000"),
    ],
)
def test_parse_request_names_the_invalid_argument(arguments, message):
    with pytest.raises(ValueError, match=message):
        parse_request(*arguments)


def test_parse_request_limits_bytes_rather_than_characters():
    text = "é" * (MAX_TEXT_BYTES // 2)
    assert parse_request("q", text, None).contexts == [text]
    with pytest.raises(ValueError, match="bytes of UTF-8"):
        parse_request("q", text + "x", None)
