"""The names under which components are saved. They never change, so a class may be renamed freely."""

from collections.abc import Callable
from typing import TypeVar

ComponentT = TypeVar("ComponentT", bound=type)

SAVED_NAMES: dict[type, str] = {}


class Transient:
    """The base of components that are never saved, since they hold nothing between two actions."""

    __slots__ = ()


def saved_as(name: str) -> Callable[[ComponentT], ComponentT]:
    """Class decorator that gives a component its key in snapshots and saves."""

    def register(component: ComponentT) -> ComponentT:
        SAVED_NAMES[component] = name
        return component

    return register
