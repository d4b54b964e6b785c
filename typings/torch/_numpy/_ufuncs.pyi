# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._numpy._normalizations import (
    ArrayLike,
    ArrayLikeOrScalar,
    CastingModes,
    DTypeLike,
    normalizer,
    NotImplementedType,
    OutArray,
)
def _ufunc_postprocess(result: Any, out: Any, casting: Any) -> Any: ...
_binary: list[str]
NEP50_FUNCS: tuple[str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str]
def deco_binary_ufunc(torch_func: Any): ...
@normalizer
def matmul(
    x1: ArrayLike,
    x2: ArrayLike,
    /,
    out: OutArray | None = None,
    *,
    casting: CastingModes | None = 'same_kind',
    order: NotImplementedType = 'K',  # type: ignore[assignment]
    dtype: DTypeLike | None = None,
    subok: NotImplementedType = False,  # type: ignore[assignment]
    signature: NotImplementedType = None,
    extobj: NotImplementedType = None,
    axes: NotImplementedType = None,
    axis: NotImplementedType = None,
) -> Any: ...
@normalizer
def ldexp(
    x1: ArrayLikeOrScalar,
    x2: ArrayLikeOrScalar,
    /,
    out: OutArray | None = None,
    *,
    where: NotImplementedType = True,  # type: ignore[assignment]
    casting: CastingModes | None = 'same_kind',
    order: NotImplementedType = 'K',  # type: ignore[assignment]
    dtype: DTypeLike | None = None,
    subok: NotImplementedType = False,  # type: ignore[assignment]
    signature: NotImplementedType = None,
    extobj: NotImplementedType = None,
) -> Any: ...
@normalizer
def divmod(
    x1: ArrayLike,
    x2: ArrayLike,
    out1: OutArray | None = None,
    out2: OutArray | None = None,
    /,
    out: tuple[OutArray | None, OutArray | None] = (None, None),
    *,
    where: NotImplementedType = True,  # type: ignore[assignment]
    casting: CastingModes | None = 'same_kind',
    order: NotImplementedType = 'K',  # type: ignore[assignment]
    dtype: DTypeLike | None = None,
    subok: NotImplementedType = False,  # type: ignore[assignment]
    signature: NotImplementedType = None,
    extobj: NotImplementedType = None,
) -> tuple[Any, Any]: ...
ufunc: Any
def modf(x: Any, /, *args: Any, **kwds: Any) -> tuple[Any, Any]: ...
_unary: list[str]
_fp_unary: list[str]
def deco_unary_ufunc(torch_func: Any): ...
name: str
