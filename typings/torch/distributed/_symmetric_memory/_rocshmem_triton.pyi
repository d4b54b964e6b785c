# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import triton.language  # type: ignore[import-not-found, import-untyped]
import triton.language.core  # type: ignore[import-not-found, import-untyped]
from logging import Logger
from typing import Any
from torch.distributed._symmetric_memory._shmem_triton_utils import ShmemKernelRegistry
logger: Logger
class RocshmemLibFinder:
    found_device_lib_path: str | None = None
    @classmethod
    def find_device_library(cls) -> str: ...
class RocshmemKernelRegistry(ShmemKernelRegistry):
    _to_init: dict[str, Any] = {}
def _rocshmem_init_hook(*args: Any, **kwargs: Any) -> None: ...
def requires_rocshmem(jit_func: Any) -> Any: ...
import triton  # type: ignore[import-not-found, import-untyped]
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
from triton.language import core  # type: ignore[import-not-found, import-untyped]
@triton.jit
def put(dest: Any, source: Any, nelems: Any, pe: Any) -> Any: ...
@core.extern
def _putmem_wg(dest: Any, source: Any, size_bytes: Any, pe: Any, _semantic: Any = None) -> Any: ...
@triton.jit
def get(dest: Any, source: Any, nelems: Any, pe: Any) -> Any: ...
@core.extern
def _getmem_wg(dest: Any, source: Any, size_bytes: Any, pe: Any, _semantic: Any = None) -> Any: ...
@triton.jit
def get_nbi(dest: Any, source: Any, nelems: Any, pe: Any) -> Any: ...
@core.extern
def _getmem_nbi_wg(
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
def _putmem_signal_wg(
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
def _int_wait_until(ivar: Any, cmp: Any, cmp_val: Any, _semantic: Any = None) -> Any: ...
@triton.jit
def signal_wait_until(signal: Any, cmp: Any, cmp_val: Any) -> Any: ...
@core.extern
def _uint64_wait_until(signal: Any, cmp: Any, cmp_val: Any, _semantic: Any = None) -> Any: ...
@triton.jit
def signal_op(sig_addr: Any, signal: Any, sig_op: Any, pe: Any) -> None: ...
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
def alltoall(team: Any, dest: Any, source: Any, nelems_per_pe: Any) -> None: ...
@triton.jit
def broadcast(team: Any, dest: Any, source: Any, nelems: Any, pe_root: Any) -> None: ...
@triton.jit
def reduce(team: Any, dest: Any, source: Any, nreduce: Any, operation: tl.constexpr) -> None: ...
