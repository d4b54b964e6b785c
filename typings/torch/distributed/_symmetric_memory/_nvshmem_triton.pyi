# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import triton.language  # type: ignore[import-not-found, import-untyped]
import triton.language.core  # type: ignore[import-not-found, import-untyped]
from logging import Logger
from typing import Any
logger: Logger
class NvshmemLibFinder:
    found_device_lib_path: str | None = None
    @classmethod
    def find_device_library(cls) -> str: ...
def enable_triton(lib_dir: str | None = None) -> dict[str, str]: ...
class NvshmemKernelRegistry:
    _to_init: dict[str, Any] = {}
    @classmethod
    def register(cls, name: str) -> None: ...
    @classmethod
    def deregister(cls, name: str) -> None: ...
    @classmethod
    def has(cls, name: str) -> bool: ...
def _nvshmem_init_hook(*args: Any, **kwargs: Any) -> None: ...
from triton.runtime.jit import JITFunction, KernelInterface  # type: ignore[import-not-found, import-untyped]
class GridCallableWithExtern(KernelInterface):
    def __init__(self, jit_func: JITFunction, extern_libs: dict[str, str]) -> None: ...
    def run(self, *args: Any, **kwargs: Any) -> Any: ...
    jit_func: JITFunction[Any]
    extern_libs: dict[str, str]
def requires_nvshmem(jit_func: Any) -> GridCallableWithExtern: ...
import triton  # type: ignore[import-not-found, import-untyped]
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
from triton.language import core  # type: ignore[import-not-found, import-untyped]
@triton.jit
def put(dest: Any, source: Any, nelems: Any, pe: Any) -> Any: ...
@core.extern
def putmem_block_extern_wrapper(
    dest: Any,
    source: Any,
    size_bytes: Any,
    pe: Any,
    _semantic: Any = None,
) -> Any: ...
@triton.jit
def get(dest: Any, source: Any, nelems: Any, pe: Any) -> Any: ...
@core.extern
def getmem_block_extern_wrapper(
    dest: Any,
    source: Any,
    size_bytes: Any,
    pe: Any,
    _semantic: Any = None,
) -> Any: ...
@triton.jit
def get_nbi(dest: Any, source: Any, nelems: Any, pe: Any) -> Any: ...
@core.extern
def getmem_nbi_block_extern_wrapper(
    dest: Any,
    source: Any,
    size_bytes: Any,
    pe: Any,
    _semantic: Any = None,
) -> Any: ...
@triton.jit
def putmem_signal_block(
    dst: Any,
    src: Any,
    size_bytes: Any,
    signal: Any,
    sig_val: Any,
    sig_op: Any,
    pe: Any,
) -> Any: ...
@core.extern
def putmem_signal_block_extern_wrapper(
    dst: Any,
    src: Any,
    size_bytes: Any,
    signal: Any,
    sig_val: Any,
    sig_op: Any,
    pe: Any,
    _semantic: Any = None,
) -> Any: ...
@triton.jit
def wait_until(ivar: Any, cmp_op: Any, cmp_val: Any) -> Any: ...
@core.extern
def wait_until_extern_wrapper(ivar: Any, cmp: Any, cmp_val: Any, _semantic: Any = None) -> Any: ...
@triton.jit
def signal_wait_until(signal: Any, cmp: Any, cmp_val: Any) -> Any: ...
@core.extern
def signal_wait_until_extern_wrapper(
    signal: Any,
    cmp: Any,
    cmp_val: Any,
    _semantic: Any = None,
) -> Any: ...
@core.extern
def signal_op(sig_addr: Any, signal: Any, sig_op: Any, pe: Any, _semantic: Any = None) -> Any: ...
@core.extern
def fence(_semantic: Any = None) -> Any: ...
@core.extern
def quiet(_semantic: Any = None) -> Any: ...
@core.extern
def my_pe(_semantic: Any = None) -> Any: ...
@core.extern
def n_pes(_semantic: Any = None) -> Any: ...
@core.extern
def barrier_all(_semantic: Any = None) -> Any: ...
@core.extern
def sync_all(_semantic: Any = None) -> Any: ...
@triton.jit
def alltoall(team: Any, dest: Any, source: Any, nelems_per_pe: Any) -> Any: ...
@core.extern
def alltoallmem_block_extern_wrapper(
    team: Any,
    dest: Any,
    source: Any,
    size_bytes: Any,
    _semantic: Any = None,
) -> None: ...
@triton.jit
def broadcast(team: Any, dest: Any, source: Any, nelems: Any, pe_root: Any) -> Any: ...
@core.extern
def broadcastmem_block_extern_wrapper(
    team: Any,
    dest: Any,
    source: Any,
    size_bytes: Any,
    pe_root: Any,
    _semantic: Any = None,
) -> None: ...
@triton.jit
def reduce(team: Any, dest: Any, source: Any, nreduce: Any, operation: tl.constexpr) -> Any: ...
@core.extern
def reduce_extern_wrapper(
    team: Any,
    dest: Any,
    source: Any,
    nreduce: Any,
    operation: str,
    dtype: Any,
    _semantic: Any = None,
) -> None: ...
triton_kernels: dict[Any, Any]
def _log_triton_kernel(kernel: Any) -> None: ...
