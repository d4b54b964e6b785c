"""Spells the names in inferred types so that they mean the same inside a given stub."""

import ast
import builtins
import copy
from collections.abc import Container

from stubgen.infer.facts import Facts
from stubgen.stub import Stub, bound_name, import_from


class Speller(ast.NodeTransformer):
    """Replaces each `reference` with a local name, and collects the imports that this takes."""

    def __init__(self, stub: Stub, facts: Facts) -> None:
        self.imports: list[ast.stmt] = []
        self._hidden: Container[str] = ()
        symbols = facts.scope(stub.name).symbols
        bound = [name for name in map(bound_name, stub.body) if name]
        self._taken = {*symbols, *bound}
        self._spellings: dict[str, list[str]] = {}
        for name in bound:
            if name in symbols:
                self._spellings.setdefault(symbols[name].fullname, []).append(name)
        for statement in stub.body:
            if isinstance(statement, ast.ImportFrom) and (local := bound_name(statement)):
                written = f"{statement.module}.{statement.names[0].name}"
                self._spellings.setdefault(written, []).append(local)

    def spell(self, type_: ast.expr, hidden: Container[str] = ()) -> ast.expr:
        """`hidden` holds the names that an enclosing class binds."""
        self._hidden = hidden
        spelled: ast.expr = self.visit(copy.deepcopy(type_))
        return spelled

    def visit_Name(self, node: ast.Name) -> ast.expr:
        module, is_reference, qualname = node.id.partition(":")
        if not is_reference:
            return node
        top, *attributes = qualname.split(".")
        result: ast.expr = ast.Name(self._local_name(module, top))
        for attribute in attributes:
            result = ast.Attribute(result, attribute)
        return result

    def _local_name(self, module: str, name: str) -> str:
        spellings = self._spellings.setdefault(f"{module}.{name}", [])
        for spelling in spellings:
            if spelling not in self._hidden:
                return spelling
        free = name not in self._taken and name not in self._hidden
        if free and module == "builtins" and hasattr(builtins, name):
            return name
        if free and not hasattr(builtins, name):
            local = name
        else:
            local = f"_{module.replace('.', '_').lstrip('_')}_{name}"
        self.imports.append(import_from(module, name, None if local == name else local))
        self._taken.add(local)
        spellings.append(local)
        return local
