# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr
from triton.runtime.jit import jit
from triton.language import core as tl
N_ROUNDS_DEFAULT: constexpr
@jit
def philox_impl(
    c0: Any,
    c1: Any,
    c2: Any,
    c3: Any,
    k0: Any,
    k1: Any,
    n_rounds: tl.constexpr = ...,
) -> tuple[Any, Any, Any, Any]: ...
@jit
def philox(seed: Any, c0: Any, c1: Any, c2: Any, c3: Any, n_rounds: tl.constexpr = ...) -> Any: ...
@jit
def randint(seed: Any, offset: Any, n_rounds: tl.constexpr = ...) -> Any: ...
@jit
def randint4x(seed: Any, offset: Any, n_rounds: tl.constexpr = ...) -> Any: ...
@jit
def uint_to_uniform_float(x: Any) -> Any: ...
@jit
def rand(seed: Any, offset: Any, n_rounds: tl.constexpr = ...) -> Any: ...
@jit
def rand4x(seed: Any, offsets: Any, n_rounds: tl.constexpr = ...) -> tuple[Any, Any, Any, Any]: ...
@jit
def pair_uniform_to_normal(u1: Any, u2: Any) -> tuple[Any, Any]: ...
@jit
def randn(seed: Any, offset: Any, n_rounds: tl.constexpr = ...) -> Any: ...
@jit
def randn4x(seed: Any, offset: Any, n_rounds: tl.constexpr = ...) -> tuple[Any, Any, Any, Any]: ...
