"""Walks all that a notebook's value holds, so that `dependencies.py` can tell when any of it has changed."""

import contextlib
import dataclasses
import gc
import pickle
import random
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

CONTAINER_MODULES = ("builtins", "collections", "types")
"""Their objects are only containers for others."""
SHARED_DICE = vars(random)["_inst"]


def walk(value: object) -> Iterator[tuple[object, object]]:
    """The value and everything in it, each with its own state."""
    seen, waiting = set(), [value]
    while waiting:
        part = waiting.pop()
        if id(part) in seen:
            continue
        seen.add(id(part))
        parts = _parts(part)
        if parts is None:
            yield part, _pickled(part)
        else:
            yield part, [id(each) for each in parts]
            waiting += parts


def _parts(value: Any) -> list[object] | None:  # noqa: ANN401 - any of a notebook's values
    """What a value holds, or None if it is a library's own affair. A library's caches are no change."""
    if type(value).__module__ == "__main__" and not isinstance(value, type):
        if not hasattr(value, "__dict__"):
            return gc.get_referents(value)
        return [type(value), vars(value), *_items(value)]
    if isinstance(value, ModuleType | str | bytes | int | float) or value is SHARED_DICE:
        return []
    if isinstance(value, dict):
        return [*_items(value), getattr(value, "default_factory", None)]
    if isinstance(value, FunctionType):
        return [value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value)]
    if isinstance(value, type):
        attributes = [each for name, each in vars(value).items() if name != "__slotnames__"]
        return [*value.__bases__, *attributes] if value.__module__ == "__main__" else []
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name, None) for field in dataclasses.fields(value)]
    if type(value).__module__ == "functools":
        return [getattr(value, name, None) for name in ("__wrapped__", "func", "args", "keywords")]
    if type(value).__module__ in CONTAINER_MODULES and not isinstance(value, bytearray | Iterator):
        return gc.get_referents(value)
    return None


def _items(value: object) -> list[object]:
    if isinstance(value, dict):
        return [*value.keys(), *value.values()]
    return list(value) if isinstance(value, list | tuple | set) else []


def _pickled(value: object) -> bytes | None:
    with contextlib.suppress(Exception):  # many things cannot be pickled, and each fails in its own way
        return pickle.dumps(value)
    return None
