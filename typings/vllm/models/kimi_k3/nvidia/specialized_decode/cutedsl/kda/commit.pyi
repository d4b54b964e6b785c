# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
K: int
THREADS: int
CHUNKS: int
PAGE_BYTES: int
class KdaCommitF32:
    def __init__(
        self,
        heads: int,
        window: int,
        align: bool = False,
        ahead: int = 0,
        indexed: bool = False,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    heads: int
    window: int
    align: bool
    indexed: bool
    ahead: int
@cache
def _compiled(
    heads: int,
    window: int,
    arch: str,
    param_dtype: Any,
    align: bool,
    indexed: Any = False,
) -> Any: ...
COMMIT_ITEMS: int
def use_commit_f32(heads: int, batch: int, layers: int = 1) -> bool: ...
def supported(state: torch.Tensor, lower_bound: float | None) -> bool: ...
def compile_commit_f32(
    state: torch.Tensor,
    window: int,
    params: Any,
    align: bool,
    indexed: bool = False,
) -> None: ...
def commit_f32(
    context: Any,
    state_indices: torch.Tensor,
    batch: int,
    align: bool,
    record_rows: torch.Tensor | None = None,
) -> None: ...
