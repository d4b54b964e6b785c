"""A function's parameters, with the annotations that are text resolved."""

import builtins
import contextlib
import functools
import inspect
import sys
import types
import typing
from collections.abc import Callable
from typing import Any

from sdk._types.errors import InvalidRequestError

if sys.version_info >= (3, 14):  # It would evaluate every annotation.
    from annotationlib import Format

    _signature = functools.partial(inspect.signature, annotation_format=Format.FORWARDREF)
else:
    _signature = inspect.signature


def unwrapped(function: Callable[..., object]) -> tuple[Callable[..., object], set[str]]:
    """The function inside any `partial`s, and the keywords that they fix.

    A signature still shows those, but the model must not be able to replace them.
    """
    bound: set[str] = set()
    while True:
        inner = inspect.unwrap(function, stop=lambda f: isinstance(f, functools.partial))
        if not isinstance(inner, functools.partial):
            return function, bound
        bound |= inner.keywords.keys()
        function = inner.func


def open_parameters(function: Callable[..., object], where: str) -> list[inspect.Parameter]:
    """Those that the model fills. No other annotation need exist at run time."""
    inner, bound = unwrapped(function)
    if isinstance(function, functools.partial):
        # After `update_wrapper`, its signature would show the fixed positional arguments again.
        function = functools.partial(function.func, *function.args, **function.keywords)
    try:
        parameters = _signature(function).parameters.values()
    except (TypeError, ValueError) as error:
        raise InvalidRequestError(f"the signature of {where} cannot be read: {error}") from error
    names = _visible_names(inspect.unwrap(inner))
    return [_resolved(each, names, where) for each in parameters if each.name not in bound]


def _resolved(parameter: inspect.Parameter, names: dict[str, Any], where: str) -> inspect.Parameter:
    holder = types.SimpleNamespace(__annotations__={"hint": parameter.annotation})
    try:
        hints = typing.get_type_hints(holder, {}, names, include_extras=True)
    except Exception as error:  # An annotation is any expression.
        raise InvalidRequestError(
            f"the type of {parameter.name!r} in {where} cannot be read ({error}); define or "
            "import it at the top level of the module, and not under TYPE_CHECKING"
        ) from error
    return parameter.replace(annotation=hints["hint"])


def _visible_names(given: Any) -> dict[str, Any]:
    """Those of its class, of its module, and of the functions in which it was defined."""
    owner = getattr(given, "__self__", given)
    kind = owner if isinstance(owner, type) else type(owner)
    if not inspect.isroutine(given):
        given = inspect.unwrap(kind.__init__ if given is kind else kind.__call__)
    module = getattr(given, "__globals__", None) or vars(inspect.getmodule(kind) or builtins)
    # A class's own come last in precedence, since it may have a method such as `list`.
    names = {name: value for base in reversed(kind.__mro__) for name, value in vars(base).items()}
    names |= {kind.__name__: kind} | vars(builtins) | module
    scope, frame = getattr(given, "__qualname__", ""), inspect.currentframe()
    enclosing: dict[str, Any] = {}
    while frame := frame and frame.f_back:
        if frame.f_globals is module and scope.startswith(f"{frame.f_code.co_qualname}.<locals>."):
            enclosing = {**frame.f_locals, **enclosing}
    if code := getattr(given, "__code__", None):
        for name, cell in zip(code.co_freevars, given.__closure__ or (), strict=True):
            with contextlib.suppress(ValueError):  # It has no value yet.
                enclosing[name] = cell.cell_contents
    return names | enclosing | {t.__name__: t for t in getattr(given, "__type_params__", ())}
