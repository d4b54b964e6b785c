# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
import torch._ops
import torch.fx
from typing import Any
import torch
from torch._higher_order_ops.flex_gemm import flex_gemm_hop
from torch._inductor import ir
from torch._inductor.ir import IRNode, TensorBox
from torch._inductor.lowering import register_lowering
from torch._inductor.kernel.flex_gemm.constraints import FlexGemmOutputContraction
from collections.abc import Callable, Sequence
def decompose_nvgemm_additive_gemm(graph_module: torch.fx.GraphModule) -> None: ...
def flex_gemm_tensor_placeholders(graph_module: torch.fx.GraphModule) -> list[torch.fx.Node]: ...
def flex_gemm_epilogue_arg_placeholders(
    graph_module: torch.fx.GraphModule,
    gemm_fx_node: torch.fx.Node,
) -> tuple[torch.fx.Node, ...]: ...
def infer_flex_gemm_epilogue_arg_kinds(
    gemm_op: torch._ops.OpOverload,
    epilogue_args: list[IRNode],
    output_size: list[Any],
) -> tuple[str, ...]: ...
def validate_flex_gemm_aux_outputs(
    gemm_op: torch._ops.OpOverload,
    aux_outputs: tuple[torch.fx.Node, ...],
    output_size: list[Any],
) -> tuple[Any, ...]: ...
def allocate_flex_gemm_aux_outs(
    aux_metas: tuple[Any, ...],
    mat1: TensorBox,
) -> tuple[TensorBox, ...]: ...
def flex_gemm_ordered_outputs(
    result: Any,
    aux_outs: Any,
    local_reduce_outs: Any,
    local_reduce_index: Any,
) -> Any: ...
def flex_gemm_local_reduce_metas(local_reduce: Any) -> tuple[Any, ...]: ...
def flex_gemm_autotune_view_input(node: ir.ReinterpretView) -> torch.Tensor: ...
def filter_gemm_configs(
    configs: Sequence[Any],
    predicate: Callable[[Any], bool],
    *,
    explicit_config: dict[str, Any] | None,
    explicit_error: str,
    inferred_error: str,
) -> tuple[Any, ...]: ...
def flex_gemm_config_keys(
    device: Any,
    m: int,
    n: int,
    local_reduce_geometries: tuple[Any, ...],
    tuned: bool,
    output_contraction: FlexGemmOutputContraction | None = None,
    explicit_config: dict[str, Any] | None = None,
) -> tuple[tuple[Any, ...], ...]: ...
def lower_quack_flex_gemm(
    gemm_op: Any,
    subgraph: Any,
    args: Any,
    gemm_kwargs: Any,
    kernel_options: Any,
) -> Any: ...
@register_lowering(flex_gemm_hop, type_promotion_kind=None)
def flex_gemm_lowering(
    gemm_op: Any,
    subgraph: Any,
    args: Any,
    gemm_kwargs: Any,
    kernel_options: Any,
) -> Any: ...
