"""Empties the functions that change no variable, since most of mypy's time would go to them."""

import ast
import importlib.util
import warnings
from collections.abc import Container, Iterator
from pathlib import Path

from stubgen.infer.stores import ADDERS, MERGERS, SETTERS
from stubgen.stub import Function, last_name

# Two statements, because mypy takes a protocol's method with a trivial body to be abstract.
_FILLER = "pass; pass"


def trimmed_source(path: Path) -> str | None:
    """The text of `path`, with each line in its place. None if it cannot be parsed."""
    try:
        text = importlib.util.decode_source(path.read_bytes())
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return None
    lines = text.split("\n")
    outside = [*_statements(tree, enter_functions=False)]
    variables = {
        target.id
        for statement in outside
        if isinstance(statement, ast.Assign)
        for target in statement.targets
        if isinstance(target, ast.Name)
    }
    for function in outside:
        if isinstance(function, Function) and not _matters(function, variables, lines):
            first, end = function.body[0], function.end_lineno or 0
            start = min(node.lineno for node in [first, *getattr(first, "decorator_list", [])])
            indent = lines[start - 1][: first.col_offset]
            if indent.isspace():
                lines[start - 1 : end] = [indent + _FILLER, *[""] * (end - start)]
    return "\n".join(lines)


def _statements(node: ast.AST, *, enter_functions: bool) -> Iterator[ast.stmt]:
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            if isinstance(child, ast.stmt):
                yield child
            if enter_functions or not isinstance(child, Function):
                yield from _statements(child, enter_functions=enter_functions)


def _matters(function: Function, variables: Container[str], lines: list[str]) -> bool:
    if all(isinstance(statement, ast.Expr | ast.Pass | ast.Raise) for statement in function.body):
        return True  # It may be trivial.
    if isinstance(function, ast.AsyncFunctionDef) and any(
        "yield" in line for line in lines[function.lineno : function.end_lineno]
    ):
        return True  # It may be a generator, which changes its type.
    return any(_stores(each, variables) for each in _statements(function, enter_functions=True))


def _stores(statement: ast.stmt, variables: Container[str]) -> bool:
    """Whether `stores.py` may find something in the statement itself."""
    match statement:
        case ast.Global():
            return True
        case ast.Assign(targets):
            return any(_is_shared(target, variables) for target in targets)
        case ast.AnnAssign(target) | ast.AugAssign(target) | ast.For(target) | ast.AsyncFor(target):
            return _is_shared(target, variables)
        case ast.With(items) | ast.AsyncWith(items):
            return any(_is_shared(item.optional_vars, variables) for item in items)
        case ast.Expr(ast.Call(ast.Attribute(container, method))) if method in ADDERS | MERGERS:
            return _is_shared(ast.Subscript(container, ast.Constant(0)), variables)
        case ast.Expr(ast.Call(function)):
            return last_name(function) in SETTERS
    return False


def _is_shared(target: ast.expr | None, variables: Container[str]) -> bool:
    match target:
        case ast.Attribute() | ast.Subscript(ast.Attribute()):
            return True
        case ast.Subscript(ast.Name(name)):
            return name in variables
        case ast.Tuple(items) | ast.List(items):
            return any(_is_shared(item, variables) for item in items)
        case ast.Starred(value):
            return _is_shared(value, variables)
    return False
