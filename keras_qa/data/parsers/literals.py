"""Parses lists and dicts that JSON, pandas or NumPy wrote into a table cell."""

import ast
import json
import re
import warnings
from typing import Any, Self

_MAX_LITERAL_LENGTH = 1_000_000
# A string or the last character of another item, then any white space that precedes a next item.
_ITEM_END = re.compile(
    r"""( '(?:[^'\\]|\\.)*+'? | "(?:[^"\\]|\\.)*+"? | [\w\]})] ) ( \s++ (?=["'{\[\w-]) )?""",
    re.VERBOSE | re.DOTALL,
)


class JsonFloat(float):
    """A number that keeps its spelling, so that the answer 3.10 does not become 3.1."""

    spelling: str

    def __new__(cls, spelling: str) -> Self:
        number = super().__new__(cls, spelling)
        number.spelling = spelling
        return number

    def __str__(self) -> str:
        return self.spelling


def parse_literal(cell: str) -> Any:
    """Returns the value of a JSON, Python or NumPy literal.

    >>> parse_literal("['Ann Lee' 'Ann']")
    ['Ann Lee', 'Ann']
    """
    if len(cell) > _MAX_LITERAL_LENGTH:
        raise ValueError(f"a list in a cell may have at most {_MAX_LITERAL_LENGTH:,} characters.")
    try:
        return json.loads(cell, parse_float=JsonFloat)
    except (ValueError, RecursionError):
        pass
    # NumPy separates items by white space, across which Python would concatenate strings.
    source = _ITEM_END.sub(lambda item: item[1] + "," * bool(item[2]), cell.strip())
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(_UnwrapCalls().visit(ast.parse(source, mode="eval")))
    # The parser reports excessive nesting as a MemoryError.
    except (ValueError, SyntaxError, IndexError, TypeError, RecursionError, MemoryError):
        raise ValueError(
            f"the cell starts as a list or dict, but is not one: {cell!r:.60}"
        ) from None


class _UnwrapCalls(ast.NodeTransformer):
    """Replaces `array([...], dtype=object)` and `np.int64(5)` by their first argument."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return self.visit(node.args[0])
