"""Flattens control flow the way a type checker reads it, on Linux and one Python version."""

import ast
import operator
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from stubgen.stub import dotted_name, last_name

_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def flatten(body: Iterable[ast.stmt], python: tuple[int, int]) -> Iterator[ast.stmt]:
    """The reachable statements of a scope in order."""
    for statement in body:
        match statement:
            case ast.If(test, then, otherwise):
                truth = _truth(test, python)
                if truth is not False:
                    yield from flatten(then, python)
                if truth is not True:
                    yield from flatten(otherwise, python)
            case ast.Try() | ast.TryStar():
                handlers = [inner for handler in statement.handlers for inner in handler.body]
                rest = statement.orelse + statement.finalbody
                yield from flatten(statement.body + handlers + rest, python)
            case ast.For() | ast.AsyncFor() | ast.While():
                yield from flatten(statement.body + statement.orelse, python)
            case ast.With() | ast.AsyncWith():
                yield from flatten(statement.body, python)
            case ast.Match(cases=cases):
                yield from flatten([inner for case in cases for inner in case.body], python)
            case _:
                yield statement


def _truth(test: ast.expr, python: tuple[int, int]) -> bool | None:
    """None when only running the code would tell."""
    match test:
        case ast.Name() | ast.Attribute() if last_name(test) in {"TYPE_CHECKING", "MYPY"}:
            return True
        case ast.UnaryOp(ast.Not(), operand):
            truth = _truth(operand, python)
            return None if truth is None else not truth
        case ast.BoolOp(operation, values):
            decisive = isinstance(operation, ast.Or)
            truths = {_truth(value, python) for value in values}
            return decisive if decisive in truths else None if None in truths else not decisive
        case ast.Call(function, [ast.Constant(str(prefix))]):
            if dotted_name(function) == "sys.platform.startswith":
                return "linux".startswith(prefix)
        case ast.Compare(left, [comparison], [right]) if type(comparison) in _COMPARISONS:
            return _compare(ast.unparse(left), _COMPARISONS[type(comparison)], right, python)
    return None


def _compare(
    left: str, comparison: Callable[[Any, Any], bool], right: ast.expr, python: tuple[int, int]
) -> bool | None:
    known = {
        "sys.platform": "linux",
        "sys.version_info": python,
        "sys.version_info[:2]": python,
        "sys.version_info[0]": python[0],
        "sys.version_info[1]": python[1],
    }
    try:
        value = ast.literal_eval(right)
        if isinstance(value, tuple) and len(value) > 2 and value[:2] == python:
            return None
        return comparison(known[left], value)
    except (KeyError, TypeError, ValueError):
        return None
