# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._ops import _OpNamespace
import functools
from typing import Any
import torch
from torch.nn.functional import ScalingType
from torch.torch_version import TorchVersion
from torch._inductor.codegen.subgraph import SubgraphChoiceCaller, SubgraphTemplate
from torch._inductor.ir import Buffer, Layout
from torch._inductor.lowering import register_lowering
from torch._inductor.select_algorithm import ExternKernelChoice, TritonTemplate
triton_version: TorchVersion
has_triton: bool
log: Logger
aten: _OpNamespace
prims: _OpNamespace
mm_template: TritonTemplate
persistent_tma_mm_template: TritonTemplate
persistent_mm_template: TritonTemplate
scaled_mm_device_tma_epilogue_scaling_template: TritonTemplate
scaled_mm_device_tma_main_loop_scaling_template: TritonTemplate
blackwell_ws_persistent_device_tma_mm_template: TritonTemplate
@functools.cache
def lazy_register_extern_choice(fn: Any) -> ExternKernelChoice: ...
aten_mm: ExternKernelChoice
aten_mm_dtype: ExternKernelChoice
aten_addmm: ExternKernelChoice
aten__int_mm: ExternKernelChoice
aten__sparse_semi_structured_mm: ExternKernelChoice
aten__fp8_mm: ExternKernelChoice
def _is_int8_mat(mat: Any) -> bool: ...
def bias_addmm(
    inp: Any,
    mat1: Any,
    mat2: Any,
    *,
    out: Any = None,
    alpha: Any = 1,
    beta: Any = 1,
) -> Any: ...
def check_supported_striding(mat_a: Any, mat_b: Any) -> None: ...
aten_bias_addmm: ExternKernelChoice
def _check_addmm_input_metadata(inp: Any, mat1: Any, mat2: Any) -> None: ...
def decomposeK(a: Any, b: Any, k_splits: Any) -> Any: ...
class DecomposeKSugraphTemplate(SubgraphTemplate):
    def __init__(self) -> None: ...
    def generate(  # type: ignore[override]
        self,
        input_nodes: list[Buffer],
        layout: Layout,
        k_split: int,
    ) -> SubgraphChoiceCaller: ...
decompose_k_subgraph_template: DecomposeKSugraphTemplate
class ContiguousTemplate(SubgraphTemplate):
    def __init__(self, name: str, description: str, fn: Any) -> None: ...
    def generate(self, input_nodes: list[Buffer], layout: Layout) -> SubgraphChoiceCaller: ...  # type: ignore[override]
    description: str
    fn: Any
def contiguous_mm(a: Any, b: Any) -> Any: ...
def contiguous_addmm(inp: Any, a: Any, b: Any) -> Any: ...
mm_contiguous_subgraph_template: ContiguousTemplate
addmm_contiguous_subgraph_template: ContiguousTemplate
@register_lowering(aten.mm, type_promotion_kind=None)
def tuned_mm(mat1: Any, mat2: Any, out_dtype: Any = None, *, layout: Any = None) -> Any: ...
@register_lowering(aten._int_mm, type_promotion_kind=None)
def tuned_int_mm(mat1: Any, mat2: Any, *, layout: Any = None) -> Any: ...
@register_lowering(aten.addmm, type_promotion_kind=None)
def tuned_addmm(
    inp: Any,
    mat1: Any,
    mat2: Any,
    *,
    alpha: Any = 1,
    beta: Any = 1,
    layout: Any = None,
) -> Any: ...
@register_lowering(aten._sparse_semi_structured_mm, type_promotion_kind=None)
def tuned_sparse_semi_structured_mm(
    mat1: Any,
    mat1_meta: Any,
    mat2: Any,
    *,
    out_dtype: Any = None,
    layout: Any = None,
) -> Any: ...
scaling_pairs: list[tuple[ScalingType, ScalingType]]
epilogue_scaling_types: list[ScalingType]
main_loop_scaling_types: list[ScalingType]
def _is_tensorwise_scaling(sz: Any) -> bool: ...
def _is_rowwise_scaling(sz: Any, transpose: bool) -> bool: ...
def _is_blockwise1xTILESIZE_scaling(
    sz: Any,
    tensor_sz: Any,
    tile_size: int,
    transpose: bool,
) -> bool: ...
def _is_blockwise128x128_scaling(sz: Any, tensor_sz: Any) -> bool: ...
def is_desired_scaling(
    t: Any,
    scale_size: torch.Tensor,
    scaling_type: ScalingType,
    transpose: bool = False,
) -> bool: ...
def get_tile_size(scale_option: Any) -> int: ...
def get_scaling_options(
    mat_a: Any,
    mat_b: Any,
    scale_a_size: torch.Tensor,
    scale_b_size: torch.Tensor,
) -> tuple[ScalingType, ScalingType]: ...
scaled_mm_v2_fallback: Any
@register_lowering(aten._scaled_mm_v2.default, type_promotion_kind=None)
def tuned_scaled_mm_v2(
    mat_a: Any,
    mat_b: Any,
    scale_a: list[Any],
    recipe_a: list[int],
    swizzle_a: list[int],
    scale_b: list[Any],
    recipe_b: list[int],
    swizzle_b: list[int],
    bias: Any = None,
    out_dtype: Any = None,
    contraction_dim: Any = None,
    use_fast_accum: Any = False,
    layout: Any = None,
) -> Any: ...
@register_lowering(aten._scaled_mm.default, type_promotion_kind=None)
def tuned_scaled_mm(
    mat_a: Any,
    mat_b: Any,
    scale_a: Any,
    scale_b: Any,
    bias: Any = None,
    scale_result: Any = None,
    out_dtype: Any = None,
    use_fast_accum: Any = False,
    layout: Any = None,
) -> Any: ...
@functools.cache
def _is_sm7x_or_older_gpu(index: int | None) -> bool: ...
def dims_are_int(dims: Any) -> bool: ...
def mm_autoheuristic(
    mat1: Any,
    mat2: Any,
    m: Any,
    n: Any,
    k: Any,
    choices: Any,
    name: Any,
    input_nodes: Any,
    ops: Any,
    precondition: Any,
    top_k: int | None = None,
    always_included: Any = None,
) -> Any: ...
def get_size_hints(mat1: Any, mat2: Any, m: Any, n: Any, k: Any) -> tuple[Any, Any, Any]: ...
def get_size_hints_strides(mat1: Any, mat2: Any) -> tuple[Any, Any]: ...
