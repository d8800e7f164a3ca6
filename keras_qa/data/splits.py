"""Grouping examples, and holding groups out of training."""

import collections
import random
from collections.abc import Hashable, Iterable, Sequence

from keras_qa.data.example import Example


def group_examples(examples: Iterable[Example], attribute: str) -> list[list[Example]]:
    """Returns the examples that share each value of `attribute`, in order of first appearance."""
    groups = collections.defaultdict[str, list[Example]](list)
    for example in examples:
        groups[getattr(example, attribute)].append(example)
    return list(groups.values())


def split_by_document(
    examples: Sequence[Example], fraction: float, seed: int = 0
) -> tuple[list[Example], list[Example]]:
    """Returns training examples, and held-out documents with about `fraction` of the examples.

    No context is on both sides, whatever its titles, letter case and spacing. If every document is
    too large, whole contexts are held out. Only examples that all share one context are split by
    question, since no other split exists.
    """
    normalized = {c: " ".join(c.casefold().split()) for c in {e.context for e in examples}}
    contexts = [normalized[example.context] for example in examples]
    documents = _find_documents([example.title for example in examples], contexts)
    finest = contexts if len(set(contexts)) > 1 else [example.question for example in examples]
    target_size = fraction * len(examples)
    keys: Sequence[Hashable]
    for keys, max_group_size in ((documents, 3 * target_size), (finest, len(examples))):
        if held_out := _sample_groups(keys, target_size, max_group_size, seed):
            break
    return (
        [example for example, key in zip(examples, keys, strict=True) if key not in held_out],
        [example for example, key in zip(examples, keys, strict=True) if key in held_out],
    )


def _find_documents(titles: Sequence[str], contexts: Sequence[str]) -> list[str]:
    """Returns a key for each row. Rows that a title or a context connects share it (union-find)."""
    parents = {context: context for context in contexts}

    def find_root(context: str) -> str:
        while parents[context] != context:
            parents[context] = parents[parents[context]]
            context = parents[context]
        return context

    first_contexts: dict[str, str] = {}
    for title, context in zip(titles, contexts, strict=True):
        if title:
            parents[find_root(context)] = find_root(first_contexts.setdefault(title, context))
    return [find_root(context) for context in contexts]


def _sample_groups(
    keys: Sequence[Hashable], target_size: float, max_group_size: float, seed: int
) -> set[Hashable]:
    """Samples groups up to `target_size` rows, or else the smallest up to `max_group_size`."""
    sizes = collections.Counter(keys)
    groups = list(sizes)
    random.Random(seed).shuffle(groups)
    sampled, remaining = set(), target_size
    for group in groups:
        if sizes[group] <= remaining:
            sampled.add(group)
            remaining -= sizes[group]
    if sampled or target_size < 1 or len(groups) < 2:
        return sampled
    smallest = min(groups, key=sizes.__getitem__)
    return {smallest} if sizes[smallest] <= max_group_size else set()
