# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import triton.language
from typing import Any
import functools
from contextlib import contextmanager
from dataclasses import dataclass
import triton
import triton.language as tl
@dataclass(frozen=True)
class _RuntimeStateLayout:
    thread_state_region: object
    thread_state_stride_bytes: int
    thread_state_header_size_bytes: int
    num_sms: int
    num_threads: int
@functools.lru_cache()
def _runtime_state_layout(runtime_state_device: int, access_device: int) -> _RuntimeStateLayout: ...
@contextmanager
def _compile_without_gsan() -> Any: ...
@functools.lru_cache()
def _compiled_sync_kernel(
    device: int,
    stride_bytes: int,
    num_sms: int,
    num_threads: int,
    header_bytes: int,
    BLOCK_SIZE: Any,
) -> Any: ...
@triton.jit
def _synchronize_vector_clocks_kernel(
    thread_state_region: Any,
    stride_bytes: Any,
    num_sms: Any,
    num_threads: Any,
    header_bytes: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def _check_compatible_runtime_state_layout(
    lhs: _RuntimeStateLayout,
    rhs: _RuntimeStateLayout,
) -> None: ...
@triton.jit
def _synchronize_process_group_barrier_kernel(
    local_thread_state_region: Any,
    peer_thread_state_regions: Any,
    stride_bytes: Any,
    num_sms: Any,
    num_threads: Any,
    header_bytes: Any,
    BLOCK_SIZE: tl.constexpr,
    N_PEERS: tl.constexpr,
) -> None: ...
def synchronize_launch_stream(device: int) -> None: ...
def synchronize_process_group_barrier(device: int, peer_devices: tuple[int, ...]) -> None: ...
