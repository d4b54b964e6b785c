# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from collections.abc import Callable
from logging import Logger
from torch._C import dtype
from typing import cast
from unittest.mock import _patch
import atexit
import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any
import torch
from torch._inductor.utils import clear_on_fresh_cache
from torch.utils._ordered_set import OrderedSet
from torch._inductor.ir import Layout
log: Logger
CUTLASS_OPERATION_KIND: str
ACCUMULATOR_DTYPES: OrderedSet[torch.dtype]
XW_DTYPES: OrderedSet[torch.dtype]
@atexit.register
def move_cutlass_compiled_cache() -> None: ...
def _rename_cutlass_import(content: str, cutlass_modules: list[str]) -> str: ...
@functools.cache
def try_import_cutlass() -> bool: ...
def _normalize_xpu_arch(arch: str) -> str: ...
def _normalize_cuda_arch(arch: str) -> str: ...
@functools.lru_cache(8)
def cutlass_arch(device_type: str) -> str: ...
@functools.lru_cache(1)
def toolkit_version(device_type: str) -> str: ...
def get_device_cutlass_config(device_type: str) -> Any: ...
@dataclass
class CUTLASSArgs:
    architectures: str | None = None
    toolkit_version: str | None = None
    instantiation_level: str | None = None
    operations: str | None = None
    build_dir = cast(str, ...)
    curr_build_dir = cast(str, ...)
    generator_target = cast(str, ...)
    kernels = cast(str, ...)
    ignore_kernels = cast(str, ...)
    exclude_kernels = cast(str, ...)
    kernel_filter_file: None = None
    selected_kernel_list: None = None
    interface_dir: None = None
    filter_by_cc = cast(bool, ...)
    disable_full_archs_compilation = cast(bool, ...)
    device_type: str = 'cuda'
    def __post_init__(self) -> None: ...
@clear_on_fresh_cache
@functools.cache
def _gen_ops_cached(arch: str, version: str, device_type: str) -> dict[Any, Any]: ...
def gen_ops(device_type: str) -> dict[Any, Any]: ...
DTYPE_TO_CUTLASS_TYPE: dict[dtype, str]
@functools.lru_cache(32)
def torch_dtype_to_cutlass_type(torch_dtype: torch.dtype) -> cutlass_library.library.DataType: ...  # type: ignore[name-defined]
@functools.lru_cache(32)
def dtype_match(
    torch_dtype: torch.dtype | None,
    cutlass_dtype: cutlass_library.library.DataType,  # type: ignore[name-defined]
) -> bool: ...
def get_accumulator_dtype(input_torch_dtypes: list[torch.dtype]) -> torch.dtype | None: ...
@functools.lru_cache(32)
def get_alignments(torch_dtype: torch.dtype) -> list[int]: ...
def get_max_alignment(inductor_layout: Layout) -> int: ...
class CUTLASSCompileSourceCapturingContext:
    def __init__(self, device_type: str) -> None: ...
    def __enter__(self, *args: Any, **kwargs: Any) -> Self: ...
    def __exit__(self, *args: Any, **kwargs: Any) -> None: ...
    sources: list[Any]
    _compile_patch: _patch[Callable[..., Any]] | None
    device_type: str
def cutlass_standalone_runner_compile_command(
    device_type: str,
    srcpath: Path,
    exepath: Path,
) -> Any: ...
