# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from itertools import count
from logging import Logger
from re import Pattern
from torch._C import dtype
from torch._tensor import Tensor
from enum import auto, Enum
from typing import Any
import torch
from torch._inductor.autotune_process import BenchmarkRequest, GPUDeviceBenchmarkMixin, TensorMeta
from torch._inductor.ir import Buffer, ChoiceCaller, Layout, TensorBox
from torch._inductor.kernel_inputs import MMKernelInputs
log: Logger
class GemmVariant(Enum):
    GEMM = auto()
    GROUPED_GEMM = auto()
    SCALED_GEMM = auto()
    @property
    def op_name(self) -> str: ...
class NVUniversalGemmBenchmarkRequest(GPUDeviceBenchmarkMixin, BenchmarkRequest):
    def __init__(
        self,
        kernel_name: str,
        input_tensor_meta: TensorMeta | list[TensorMeta],
        output_tensor_meta: TensorMeta | list[TensorMeta],
        kernel: Any,
        accumulator_type: torch.dtype,
        variant: GemmVariant,
        workspace_size: int = 0,
        scale_type_a: Any | None = None,
        scale_type_b: Any | None = None,
        swizzle_type_a: Any | None = None,
        swizzle_type_b: Any | None = None,
        swap_ab: bool = False,
        has_bias_epilogue: bool = False,
    ) -> None: ...
    def benchmark(self, *input_tensors: torch.Tensor, out: torch.Tensor | None = None) -> float: ...
    def make_run_fn(self, *input_tensors: torch.Tensor, out: torch.Tensor): ...
    def _make_bias_run_fn(self, input_tensors: Any, out: Any): ...
    def precompile(self) -> None: ...
    def cleanup_run_fn(self) -> None: ...
    kernel: Any
    accumulator_type: dtype
    has_bias_epilogue: bool
    _workspace: Tensor | None
    _disk_fn_cache: dict[Any, Any]
    workspace_size: int
    variant: GemmVariant
    scale_type_a: Any | None
    scale_type_b: Any | None
    swizzle_type_a: Any | None
    swizzle_type_b: Any | None
    swap_ab: bool
class NVUniversalGemmCaller(ChoiceCaller):
    index_counter: count[int] = ...
    def __init__(
        self,
        name: str,
        input_nodes: list[Buffer],
        layout: Layout,
        kernel: Any,
        accumulator_type: torch.dtype,
        variant: GemmVariant,
        workspace_size: int = 0,
        scale_type_a: Any | None = None,
        scale_type_b: Any | None = None,
        swizzle_type_a: Any | None = None,
        swizzle_type_b: Any | None = None,
        supports_epilogue_fusion: bool = False,
        swap_ab: bool = False,
        kernel_layout: Layout | None = None,
        bias_node: Buffer | None = None,
    ) -> None: ...
    def __str__(self) -> str: ...
    def precompile(self) -> None: ...
    def benchmark(self, *args: Any, out: Any) -> float: ...
    def output_node(self) -> TensorBox: ...
    def call_name(self) -> str: ...
    def to_callable(self) -> Any: ...
    def hash_key(self) -> str: ...
    def info_dict(self) -> dict[str, Any]: ...
    def get_make_kernel_render(self): ...
    kernel: Any
    accumulator_type: dtype
    workspace_size: int
    variant: GemmVariant
    scale_type_a: Any | None
    scale_type_b: Any | None
    swizzle_type_a: Any | None
    swizzle_type_b: Any | None
    supports_epilogue_fusion: bool
    swap_ab: bool
    bias_node: Buffer | None
    _kernel_layout: Layout
    _cached_output_node: TensorBox | None
    bmreq: NVUniversalGemmBenchmarkRequest
def _create_dummy_tensor_from_layout(
    layout: Layout,
    dtype_override: torch.dtype | None = None,
) -> torch.Tensor | None: ...
_TILE_RE: Pattern[str]
def _include_efc_kernels_only(metadata: Any) -> bool: ...
def _exclude_efc_kernels(metadata: Any) -> bool: ...
def _add_nv_gemm_choices_impl(
    choices: list[ChoiceCaller],
    layout: Layout,
    input_nodes: list[Buffer],
    variant: GemmVariant,
    accumulator_type: torch.dtype,
    mm_inputs: MMKernelInputs | None = None,
    scale_type_a: Any | None = None,
    scale_type_b: Any | None = None,
    swizzle_type_a: Any | None = None,
    swizzle_type_b: Any | None = None,
    swap_ab: bool = False,
    kernel_layout: Layout | None = None,
    bias_node: Buffer | None = None,
) -> None: ...
def add_nv_universal_gemm_choices(
    choices: list[ChoiceCaller],
    layout: Layout,
    inputs: MMKernelInputs,
    accumulator_type: torch.dtype | None = None,
) -> None: ...
def add_nv_universal_addmm_choices(
    choices: list[ChoiceCaller],
    layout: Layout,
    inputs: MMKernelInputs,
    bias_node: Buffer,
    alpha: float | int = 1,
    beta: float | int = 1,
    accumulator_type: torch.dtype | None = None,
) -> None: ...
def add_nv_universal_grouped_gemm_choices(
    choices: list[ChoiceCaller],
    layout: Layout,
    input_nodes: list[Buffer],
    accumulator_type: torch.dtype | None = None,
) -> None: ...
def add_nv_universal_scaled_gemm_choices(
    choices: list[ChoiceCaller],
    layout: Layout,
    input_nodes: list[Buffer],
    accumulator_type: torch.dtype | None = None,
    kernel_inputs: MMKernelInputs | None = None,
) -> None: ...
