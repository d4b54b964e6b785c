# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._ops import _OpNamespace
from dataclasses import dataclass
from typing import Any
import torch
from torch._inductor.codegen.cutedsl.cutedsl_template import CuteDSLTemplate
from torch._inductor.ir import Layout, TensorBox
from torch._inductor.lowering import register_lowering
from torch._inductor.select_algorithm import ExternKernelChoice, TritonTemplate
log: Logger
aten: _OpNamespace
@dataclass
class Config:
    kwargs: dict[str, int]
    num_stages: int
    num_warps: int
_NV_CONFIGS: list[Config]
def grouped_mm_configs() -> Any: ...
def early_config_prune(g: Any, m: Any, dtsize: Any, configs: Any, named_args: Any) -> list[Any]: ...
triton_grouped_mm_template: TritonTemplate
triton_scaled_grouped_mm_template: TritonTemplate
cutedsl_grouped_mm_template: CuteDSLTemplate
def has_grouped_mm_triton_support() -> bool: ...
def _rocm_gcn_arch() -> str: ...
def has_rocm_fp8_hardware_support() -> bool: ...
def has_scaled_grouped_mm_triton_support(mat_a: TensorBox, mat_b: TensorBox) -> bool: ...
def grouped_mm_args(
    mat1: TensorBox,
    mat2: TensorBox,
    offs: TensorBox | None,
    layout: Any = None,
    out_dtype: Any = None,
) -> tuple[Any, Any, Any, Any, Any, Any]: ...
aten__grouped_mm: ExternKernelChoice
aten__scaled_grouped_mm: ExternKernelChoice
def can_use_triton_kernel(
    mat_a: TensorBox,
    mat_b: TensorBox,
    offs: TensorBox | None,
    bias: TensorBox | None,
    scale_result: TensorBox | None,
) -> bool: ...
def create_offsets(
    offs_box: Any,
    m1_is_2d: Any,
    m2_is_2d: Any,
    m: Any,
    n: Any,
    k: Any,
    alignment: Any,
) -> Any: ...
def _tuned_grouped_mm_common(
    operator_name: str,
    algorithm_name: str,
    extern_kernel_choice: ExternKernelChoice,
    kernel_template: TritonTemplate,
    mat_a: TensorBox,
    mat_b: TensorBox,
    scale_a: TensorBox | None = None,
    scale_b: TensorBox | None = None,
    offs: TensorBox | None = None,
    bias: TensorBox | None = None,
    scale_result: TensorBox | None = None,
    out_dtype: torch.dtype | None = None,
    use_fast_accum: bool | None = None,
    layout: Layout | None = None,
) -> TensorBox: ...
@register_lowering(aten._grouped_mm.default, type_promotion_kind=None)
def tuned_grouped_mm(
    mat_a: TensorBox,
    mat_b: TensorBox,
    offs: TensorBox | None = None,
    bias: TensorBox | None = None,
    out_dtype: torch.dtype | None = None,
    layout: Layout | None = None,
) -> TensorBox: ...
@register_lowering(aten._scaled_grouped_mm.default, type_promotion_kind=None)
def tuned_scaled_grouped_mm(
    mat_a: TensorBox,
    mat_b: TensorBox,
    scale_a: TensorBox,
    scale_b: TensorBox,
    offs: TensorBox | None = None,
    bias: TensorBox | None = None,
    scale_result: TensorBox | None = None,
    out_dtype: torch.dtype | None = None,
    use_fast_accum: bool = False,
    layout: Layout | None = None,
) -> TensorBox: ...
