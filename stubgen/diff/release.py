"""One side of a comparison, and what a name means in it. A module is read when it is needed."""

import ast
import builtins
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from stubgen.diff.declarations import (
    Class,
    Function,
    Import,
    Member,
    Module,
    Variable,
    read_module,
)
from stubgen.stub import dotted_name
from stubgen.symbols import MEMBERLESS_BASES, Hierarchy, star_gives


@dataclass(frozen=True)
class Opaque:
    """Something that exists and cannot be read, such as a name from another library."""

    path: str


Symbol = Module | Class | Function | Variable | Opaque


class Release:
    def __init__(
        self, files: Mapping[str, Path], is_stubs: bool, report: Callable[[str], None]
    ) -> None:
        self.files = files
        self.is_stubs = is_stubs
        self.packages = {name.partition(".")[0] for name in files}
        self._report = report
        self._modules: dict[str, Module] = {}
        self.mro = Hierarchy(self._bases).mro
        self._pending: set[tuple[object, str]] = set()

    def module(self, name: str) -> Module | None:
        if name in self.files and name not in self._modules:
            try:
                self._modules[name] = read_module(name, self.files[name])
            except (SyntaxError, ValueError, RecursionError) as error:
                self._report(f"warning: cannot parse {name}, so it is not compared: {error}")
                self._modules[name] = Module(name, is_open=True)
        return self._modules.get(name)

    def find(self, path: str) -> Symbol | None:
        """By its full dotted name."""
        if module := self.module(path):
            return module
        parent, _, name = path.rpartition(".")
        holder = self.find(parent) if parent else None
        return self.member(holder, name) if holder else None

    def member(self, holder: Symbol, name: str) -> Symbol | None:
        """An attribute, past any imports and aliases. `None` if it has no such attribute."""
        if (holder, name) in self._pending:
            return self.module(f"{holder.path}.{name}")
        self._pending.add((holder, name))
        try:
            if isinstance(holder, Module):
                return self._in_module(holder, name)
            if isinstance(holder, Class):
                return self._in_class(holder, name)
            return Opaque(f"{holder.path}.{name}")
        finally:
            self._pending.remove((holder, name))

    def evaluate(self, node: ast.expr, module: Module) -> Symbol | None:
        """What a dotted name stands for in `module`."""
        if not (dotted := dotted_name(node)):
            return None
        first, *rest = dotted.split(".")
        found = self.member(module, first) or (Opaque(first) if hasattr(builtins, first) else None)
        for name in rest:
            found = self.member(found, name) if found else None
        return found

    def _bases(self, cls: Class | Opaque) -> Iterator[Class | Opaque]:
        if isinstance(cls, Opaque):
            return
        for node in cls.bases:
            node = node.value if isinstance(node, ast.Subscript) else node
            base = self.evaluate(node, cls.module)
            if isinstance(base, Class):
                yield base
            elif base is None or short_name(base) not in MEMBERLESS_BASES:
                yield Opaque(base.path if base else ast.unparse(node))

    def foreign_bases(self, cls: Class) -> list[str]:
        return [base.path for base in self.mro(cls) if isinstance(base, Opaque)]

    def _in_module(self, module: Module, name: str) -> Symbol | None:
        if name in module.members:
            return self._followed(module.members[name], module)
        is_open = module.is_open or name in module.lazy
        for star in reversed(module.stars):
            if (source := self.module(star)) is None:
                is_open = True
            elif star_gives(source.dunder_all, name) and (found := self.member(source, name)):
                return found
        path = f"{module.path}.{name}"
        is_implicit = name in {"__file__", "__name__", "__path__", "__doc__", "__dict__"}
        return self.module(path) or (Opaque(path) if is_open or is_implicit else None)

    def _in_class(self, cls: Class, name: str) -> Symbol | None:
        for base in self.mro(cls):
            if isinstance(base, Class) and name in base.members:
                member = base.members[name]
                match member:
                    case Variable(annotation=None, value=ast.Name(other)) if other in base.members:
                        return self.member(base, other) or member
                return self._followed(member, base.module)
        return Opaque(f"{cls.path}.{name}") if hasattr(type, name) else None

    def _followed(self, member: Member, module: Module) -> Symbol:
        match member:
            case Import(source, name):
                holder = self.module(source)
                found = self.member(holder, name) if holder and name else holder
                return found or Opaque(f"{source}.{name}" if name else source)
            case Variable(annotation=None, value=ast.Name() | ast.Attribute() as value):
                target = self.evaluate(value, module)
                return target if isinstance(target, Module | Class | Function) else member
        return member


def short_name(symbol: Symbol) -> str:
    return symbol.path.rpartition(".")[2]
