# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from functools import partial
from torch._inductor.sizevars import SizeVarAllocator
from typing import Any
import contextlib
import logging
import torch
from torch._inductor.utils import OrderedSet
from torch.utils._config_module import ConfigModule
from torch.testing._internal.common_utils import LazyVal, TestCase
from collections.abc import Callable
log: logging.Logger
def test_cpu() -> bool: ...
HAS_CPU: LazyVal
HAS_TRITON: bool
HAS_PALLAS: LazyVal
HAS_HELION: bool
TRITON_HAS_CPU: bool
HAS_CUDA_AND_TRITON: bool
HAS_MTIA_AND_TRITON: bool
HAS_XPU_AND_TRITON: bool
HAS_MPS: bool
HAS_GPU: bool
HAS_GPU_AND_TRITON: bool
GPU_TYPE: str
HAS_MULTIGPU: bool
_desired_test_bases: Any
RUN_GPU: bool
RUN_CPU: LazyVal
HAS_TPU: LazyVal
RUN_TPU: LazyVal
def _check_has_dynamic_shape(self: TestCase, code: Any) -> None: ...
def skipDeviceIf(cond: Any, msg: Any, *, device: Any): ...
def skip_windows_ci(name: str, file: str) -> None: ...
requires_gpu: partial[Callable[[Any], Any]]
requires_triton: partial[Callable[[Any], Any]]
requires_helion: partial[Callable[[Any], Any]]
def requires_gpu_with_enough_memory(min_mem_required: Any): ...
skipCUDAIf: partial[Any]
skipXPUIf: partial[Any]
skipCPUIf: partial[Any]
IS_A100: LazyVal
IS_H100: LazyVal
IS_BIG_GPU: LazyVal
def dummy_graph() -> Any: ...
def maybe_skip_size_asserts(op: Any) -> Any: ...
def get_func_call() -> str: ...
def get_kernel_launch() -> str: ...
def clone_preserve_strides_offset(x: Any, device: Any = None) -> Any: ...
E4M3_MAX_POS: float
E5M2_MAX_POS: float
E4M3FNUZ_MAX_POS: float
E5M2FNUZ_MAX_POS: float
FP16_MAX_POS: float
EPS: float
Tensor = torch.Tensor
def _to_fp8_saturated(x: Tensor, float8_dtype: torch.dtype) -> Tensor: ...
@torch.no_grad()
def _amax_to_scale(
    amax: torch.Tensor,
    float8_dtype: torch.dtype,
    orig_dtype: torch.dtype,
) -> torch.Tensor: ...
def _quantize_tensorwise(x: Tensor, float8_dtype: torch.dtype) -> tuple[Any, Any]: ...
def _quantize_rowwise(x: Tensor, float8_dtype: torch.dtype) -> tuple[Any, Any]: ...
def _quantize_blockwise(
    x: Tensor,
    float8_dtype: torch.dtype,
    block_outer: int,
    block_inner: int,
) -> tuple[Any, Any]: ...
class MockGraphHandler:
    def __init__(self, name_to_buffer: Any = None) -> None: ...
    def try_get_buffer(self, buffer_name: str) -> Any: ...
    def get_buffer(self, buffer_name: str) -> Any: ...
    def get_dtype(self, buffer_name: str) -> torch.dtype: ...
    sizevars: SizeVarAllocator
    name_to_buffer: Any | dict[Any, Any]
    graph_inputs: dict[Any, Any]
    mutated_buffers: OrderedSet[Any]
    removed_buffers: OrderedSet[Any]
    constants: dict[Any, Any]
    scheduler: Any | None
def has_cpp_wrapper_for_device(device: str) -> bool: ...
@contextlib.contextmanager
def patch_inductor_backend(
    device: str,
    python_wrapper_codegen: Any = None,
    custom_pass: Any = None,
    custom_backend_config: ConfigModule = None,  # type: ignore[assignment]
) -> Any: ...
def patch_custom_fallback_pass(
    predicate: Callable[[torch.fx.Node], bool],
) -> contextlib.ContextDecorator: ...
