# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import dataclasses
from typing import Any
from torch._inductor.runtime.triton_heuristics import CachingAutotuner
log: Logger
@dataclasses.dataclass
class TritonKernelCompileResult:
    cubin_path: str
    mangled_name: str
    num_warps: int
    shared_mem: int
    xblocks: list[int]
    yblocks: list[int]
    zblocks: list[int]
    r0blocks: list[int]
    rsplit: int
    rsplit_size: int
    config_index: int | None
    global_scratch: int | None
    profile_scratch: int | None
_async_compile: Any
def _get_async_compile() -> Any: ...
def _wrap_tma_args(args: list[Any], kernel_fn: CachingAutotuner) -> list[Any]: ...
def start_kernel_compile(
    pending_kernels: dict[str, Any],
    kernel_name: str,
    kernel_source: str,
) -> None: ...
def run_triton_kernel_with_autotune(
    pending_kernels: dict[str, Any],
    kernel_name: str,
    stream: Any,
    args: list[Any],
) -> TritonKernelCompileResult: ...
