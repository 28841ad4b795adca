"""An attribute that is worked out when first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")


class lazy(Generic[_Value]):  # noqa: N801
    """`functools.cached_property` without the lock that makes it slow before Python 3.12.

    It is for objects that are made by the thousand and belong to one thread.
    """

    def __init__(self, compute: Callable[[Any], _Value]) -> None:
        self._compute, self._name = compute, compute.__name__

    def __get__(self, instance: object, owner: type | None = None) -> _Value:
        value = self._compute(instance)
        setattr(instance, self._name, value)
        return value
