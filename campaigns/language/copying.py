from typing import Any, TypeVar

T = TypeVar("T")


def changed(value: T, changes: dict[str, Any]) -> T:
    """`dataclasses.replace`, which would take a quarter of a fight's time. It is for classes that cache nothing."""
    assert changes.keys() <= vars(value).keys(), changes
    copy = object.__new__(type(value))
    vars(copy).update(vars(value), **changes)
    return copy
