"""Maps a source's column names to the fields of an example."""

import functools
import re
from collections.abc import Iterable, Mapping
from typing import Any

FIELDS = (
    "question",
    "context",
    "context_file",
    "answer",
    "answers",
    "answer_start",
    "answer_category",
    "id",
    "title",
    "is_impossible",
    "soft_labels",
)
# Label Studio's flat exports have this column, and the JSON parser adds it to other span exports.
ANNOTATION_MARKER = "annotation_id"
# For a column that identifies a tool's export, that tool's name for each field.
_TOOL_NAMES: dict[str, dict[str, tuple[str, ...]]] = {
    ANNOTATION_MARKER: {"context": ("text",), "answer": ("label", "labels", "entities")},
    "answer_category": {"answer": ("text",)},  # Haystack
    "detected_answers": {"id": ("qid",)},  # MRQA
}


class ColumnMapping:
    """Finds the `FIELDS` among a source's names, ignoring letter case and spacing.

    Args:
        renamed: The source's name for each field that it names differently.
    """

    def __init__(self, renamed: Mapping[str, str] | None = None) -> None:
        self.renamed = {_normalize_name(field): name for field, name in (renamed or {}).items()}
        if unknown := sorted(self.renamed.keys() - FIELDS):
            raise ValueError(
                f"Unknown field {unknown[0]!r} in the columns. Write FIELD=COLUMN, where FIELD is "
                f"one of {', '.join(FIELDS)}."
            )
        self._field_of = {field: field for field in FIELDS if field not in self.renamed}
        self._field_of |= {_normalize_name(name): field for field, name in self.renamed.items()}
        self.match = functools.lru_cache(self._match)

    def find_text_columns(self, names: Iterable[Any]) -> list[Any]:
        """Returns those of `names` that contain the question and the context."""
        found = self._find_candidates(names)
        context = found.get("context", found.get("context_file"))
        return [candidates[0] for candidates in (found.get("question"), context) if candidates]

    def format_missing_columns(self, names: Iterable[Any]) -> str:
        question, context = (self.renamed.get(field, field) for field in FIELDS[:2])
        return (
            f"It needs the columns {question!r} and {context!r} (or 'context_file'). "
            f"Found: {list(names)!s:.300}. For other names, pass `--columns context=NAME` "
            "(`columns=` in Python)."
        )

    def _find_candidates(self, names: Iterable[Any]) -> dict[str, list[Any]]:
        """Returns the names that match each field."""
        found: dict[str, list[Any]] = {}
        unmatched = {}
        normalized = [(name, _normalize_name(name)) for name in names]
        for name, key in normalized:
            if field := self._field_of.get(key):
                found.setdefault(field, []).append(name)
            else:
                unmatched[key] = name
        for marker in _TOOL_NAMES.keys() & {key for _, key in normalized}:
            for field, keys in _TOOL_NAMES[marker].items():
                aliases = [unmatched[key] for key in keys if key in unmatched]
                if aliases and field not in self.renamed:
                    found.setdefault(field, aliases[:1])
        return found

    def _match(self, names: tuple[Any, ...]) -> dict[str, Any]:
        """Returns the source's name for each field that it has."""
        if len(self.find_text_columns(names)) < 2:
            raise ValueError(self.format_missing_columns(names))
        matched = {}
        for field, candidates in self._find_candidates(names).items():
            exact = [name for name in candidates if name == self.renamed.get(field)]
            matched[field], *others = exact or candidates
            if others:
                raise ValueError(
                    f"{matched[field]!r:.40} and {others[0]!r:.40} both name the {field}. Rename "
                    f"one, or choose with `--columns {field}=NAME`."
                )
        # Label Studio omits the key of a label that a task does not have.
        optional = {"answer", "answers", "is_impossible"} if ANNOTATION_MARKER in names else set()
        for field in sorted(self.renamed.keys() - matched.keys() - optional):
            raise ValueError(f"It has no column {self.renamed[field]!r}. Found: {names!s:.300}")
        return matched


def _normalize_name(name: Any) -> str:
    return "_".join(re.findall(r"[^\W_]+", str(name).casefold()))
