# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import _local
from logging import Logger
import contextlib
from collections.abc import Callable, Generator, Iterable
from typing import Any
from torch.utils._exposed_in import exposed_in
logger: Logger
triton_ops_to_kernels: dict[str, list[object]]
def get_triton_kernels_for_op(name: str) -> list[object]: ...
def get_inner_triton_kernels(fn: Callable[..., Any]) -> list[object]: ...
@exposed_in('torch.library')
def triton_op(
    name: str,
    fn: Callable[..., Any] | None = None,
    /,
    *,
    mutates_args: str | Iterable[str],
    schema: str | None = None,
) -> Callable: ...
wrap_triton_enabled: _local
wrap_triton_enabled_default: bool
@contextlib.contextmanager
def set_wrap_triton_enabled(enabled: bool) -> Generator[None, None, None]: ...
def is_wrap_triton_enabled() -> bool: ...
def _is_interpreted_triton_kernel(triton_kernel: Callable[..., Any]) -> bool: ...
def _has_interpreted_triton_autotuner(triton_kernel: Callable[..., Any]) -> bool: ...
def capture_triton(triton_kernel: Callable[..., Any], /) -> Any: ...
@exposed_in('torch.library')
def wrap_triton(triton_kernel: Callable[..., Any], /) -> Any: ...
