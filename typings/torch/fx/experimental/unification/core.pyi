# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Iterator, Sequence
from typing_extensions import TypeVarTuple
from torch.fx.experimental.unification.dispatch import dispatch
from torch.fx.experimental.unification.variable import Var
_Ts = TypeVarTuple('_Ts')
@dispatch(Iterator, dict)
def _reify(t: Iterator[object], s: dict[Var, object]) -> Iterator[object]: ...
def reify(e: object, s: dict[Var, object]) -> object: ...
seq: tuple[type[tuple[Any, ...]], type[list[Any]], type[Iterator[Any]]]
@dispatch(seq, seq, dict)
def _unify(
    u: Sequence[object],
    v: Sequence[object],
    s: dict[Var, object],
) -> dict[Var, object] | bool: ...
@dispatch(object, object, dict)
def unify(u: object, v: object, s: dict[Var, object]) -> dict[Var, object] | bool: ...
__all__ = ['reify', 'unify']
