# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import triton.language  # type: ignore[import-not-found, import-untyped]
from typing import Any
import triton  # type: ignore[import-not-found, import-untyped]
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
@triton.jit
def reduce_partials_first_dim_kernel(
    partials: Any,
    out: Any,
    shard_elems: tl.constexpr,
    group_size: tl.constexpr,
    do_avg: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
