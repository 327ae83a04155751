from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from campaigns.ledger.models import Subject

F = TypeVar("F", bound=Callable[..., Any])


def once_a_page(read: F) -> F:
    """Lets the parts of a page share the answer of `read(subject, ...)`, which none of them may alter.

    In an action it reads afresh each time, since rules change things.
    """

    @wraps(read)
    def reading(subject: Subject, *arguments: Hashable) -> Any:
        if subject.remembered is None:
            return read(subject, *arguments)
        if (key := (read, arguments)) not in subject.remembered:
            subject.remembered[key] = read(subject, *arguments)
        return subject.remembered[key]

    return cast(F, reading)
