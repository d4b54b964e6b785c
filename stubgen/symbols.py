"""Python's rules for finding a name through imports and base classes.

A build takes each module's names from mypy (`refine.definitions`). A comparison runs no checker,
and reads them from the source (`diff.release`). Both follow these rules from there.
"""

import ast
import importlib.util
from collections.abc import Callable, Collection, Iterable
from typing import Generic, TypeVar

_Class = TypeVar("_Class")

MEMBERLESS_BASES = {"object", "ABC", "Generic", "Protocol"}


def absolute_import(statement: ast.ImportFrom, module: str, is_package: bool) -> str:
    """The module that it imports from. Raises ImportError if that is above the top package."""
    package = module if is_package else module.rpartition(".")[0]
    return importlib.util.resolve_name("." * statement.level + (statement.module or ""), package)


def star_gives(dunder_all: Collection[str] | None, name: str) -> bool:
    return not name.startswith("_") if dunder_all is None else name in dunder_all


class Hierarchy(Generic[_Class]):
    def __init__(self, bases: Callable[[_Class], Iterable[_Class]]) -> None:
        self._bases = bases
        self._orders: dict[_Class, list[_Class]] = {}

    def mro(self, cls: _Class) -> list[_Class]:
        """The class and its ancestors, each before its own bases."""
        if cls not in self._orders:
            self._orders[cls] = [cls]  # For a class that reaches itself.
            line = [cls, *(each for base in self._bases(cls) for each in self.mro(base))]
            self._orders[cls] = [*dict.fromkeys(reversed(line))][::-1]
        return self._orders[cls]
