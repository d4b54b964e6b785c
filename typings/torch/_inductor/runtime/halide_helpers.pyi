# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
PHILOX_N_ROUNDS_DEFAULT: int
PHILOX_KEY_A_U32: Any
PHILOX_KEY_B_U32: Any
PHILOX_ROUND_A_U32: Any
PHILOX_ROUND_B_U32: Any
def _pair_uniform_to_normal(u1: Any, u2: Any) -> tuple[Any, Any]: ...
def _uint_to_uniform_float(x: Any) -> Any: ...
def philox_impl(
    c0: Any,
    c1: Any,
    c2: Any,
    c3: Any,
    k0: Any,
    k1: Any,
    n_rounds: Any,
) -> tuple[Any, Any, Any, Any]: ...
def halide_philox(
    seed: Any,
    c0: Any,
    c1: Any,
    c2: Any,
    c3: Any,
    n_rounds: Any,
) -> tuple[Any, Any, Any, Any]: ...
def randint4x(seed: Any, offset: Any, n_rounds: Any) -> tuple[Any, Any, Any, Any]: ...
def rand4x(seed: Any, offset: Any, n_rounds: Any = ...) -> tuple[Any, Any, Any, Any]: ...
def randint(seed: Any, offset: Any, n_rounds: Any = ...) -> Any: ...
def rand(seed: Any, offset: Any, n_rounds: Any = ...) -> Any: ...
def rand_eager_kernel(
    seed: Any,
    offset_blocks: Any,
    tid: Any,
    VEC: Any,
    n_rounds: Any = ...,
) -> Any: ...
def randn(seed: Any, offset: Any) -> Any: ...
def randint64(seed: Any, offset: Any, low: Any, high: Any) -> Any: ...
