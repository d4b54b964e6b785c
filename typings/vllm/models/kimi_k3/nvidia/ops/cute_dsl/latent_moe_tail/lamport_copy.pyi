# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
class LamportCopy:
    def __init__(self, hidden_dim: int, ctas: int, threads: int) -> None: ...
    @cute.jit
    def __call__(
        self,
        symmetric_mailbox: cute.Tensor,
        local_output: cute.Tensor,
        m: cutlass.Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        symmetric_mailbox: cute.Tensor,
        local_output: cute.Tensor,
        m: cutlass.Int32,
    ) -> None: ...
    hidden_dim: int
    ctas: int
    threads: int
@functools.cache
def compile_kernel(
    hidden_dim: int,
    max_m: int,
    ctas: int,
    threads: int,
    device_index: int,
) -> Any: ...
def launch(
    symmetric_mailbox: torch.Tensor,
    local_output: torch.Tensor,
    *,
    m: int,
    hidden_dim: int,
    max_m: int,
    ctas: int,
    threads: int,
) -> None: ...
class LamportCopyKernel:
    def __init__(self, *, hidden_dim: int, max_m: int, ctas: int, threads: int) -> None: ...
    def __call__(self, symmetric_mailbox: torch.Tensor, *, m: int) -> torch.Tensor: ...
    hidden_dim: int
    max_m: int
    ctas: int
    threads: int
