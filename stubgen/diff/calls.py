"""Says what a new release changes for one call."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

from stubgen.diff.annotations import literal
from stubgen.diff.changes import Comparison
from stubgen.diff.signatures import Signature


@dataclass
class Arguments:
    positional: list[ast.expr] = field(default_factory=list)
    keywords: dict[str, ast.expr] = field(default_factory=dict)
    may_have_more: bool = False
    """It unpacks something whose contents are not known."""


def best_overload(overloads: list[Signature], arguments: Arguments) -> Signature:
    def misfits(signature: Signature) -> int:
        given = {*signature.positional[: len(arguments.positional)], *arguments.keywords}
        required = {name for name, each in signature.parameters.items() if each.default is None}
        unknown = set() if signature.takes_kwargs else given - signature.parameters.keys()
        surplus = 0 if signature.takes_args else len(arguments.positional)
        return len(unknown) + len(required - given) + max(0, surplus - len(signature.positional))

    return min(overloads, key=misfits)


def call_changes(
    comparison: Comparison, old: Signature, new: Signature, arguments: Arguments
) -> Iterator[str]:
    yield from comparison.asynchrony(old, new)
    for index, (name, value) in enumerate(zip(old.positional, arguments.positional, strict=False)):
        successor = new.positional[index] if index < len(new.positional) else None
        if successor is None:
            if name in new.parameters:
                yield f"parameter `{name}` is no longer at position {index + 1}"
            elif not new.takes_args:
                yield f"parameter `{name}` removed"
        elif successor != name and (name in new.parameters or successor in old.parameters):
            yield f"position {index + 1} was `{name}`, and is now `{successor}`"
        else:
            pair = old.parameters[name], new.parameters[successor]
            yield from comparison.parameter_type(*pair, literal(value))
    for name, value in arguments.keywords.items():
        before, after = old.keyword(name), new.keyword(name)
        if before and after:
            yield from comparison.parameter_type(before, after, literal(value))
        elif after or new.takes_kwargs:
            continue
        elif name in new.parameters:
            yield f"parameter `{name}` is now positional-only"
        elif before or old.takes_kwargs:
            yield f"parameter `{name}` removed"
        else:
            yield f"parameter `{name}` is in neither release"
    if not arguments.may_have_more:
        yield from _left_out(comparison, old, new, arguments)


def _left_out(
    comparison: Comparison, old: Signature, new: Signature, arguments: Arguments
) -> Iterator[str]:
    given = {*new.positional[: len(arguments.positional)], *arguments.keywords}
    for name, after in new.parameters.items():
        if name in given:
            continue
        if before := old.parameters.get(name):
            yield from comparison.default(before, after)
        elif after.default is None:
            yield f"new parameter `{name}` is required"


def override_changes(old: Signature, new: Signature, own: Signature) -> Iterator[str]:
    """The library calls an override as it calls its own method."""
    for name, after in new.parameters.items():
        is_taken = own.takes_kwargs or (own.takes_args and after.by_position)
        if name not in old.parameters and name not in own.parameters and not is_taken:
            yield f"new parameter `{name}`, which this override lacks"
    for name, mine in own.parameters.items():
        if name in old.parameters and name not in new.parameters and mine.default is None:
            yield f"parameter `{name}` removed, which this override requires"
