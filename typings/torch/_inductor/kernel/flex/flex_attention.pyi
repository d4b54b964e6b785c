# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from torch._ops import _OpNamespace
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch.nn.attention.flex_attention import _Backend
from torch._inductor.ir import ComputedBuffer, TensorBox
from torch._inductor.lowering import register_lowering
from torch._inductor.select_algorithm import SymbolicGridFn, TritonTemplate
from torch._inductor.kernel.flex.common import SubgraphResults
log: Logger
aten: _OpNamespace
prims: _OpNamespace
Expr = sympy.Expr
def _sanitize_kernel_options_for_triton(
    kernel_options: dict[str, Any],
) -> tuple[dict[str, Any], _Backend]: ...
def raise_flex_kernel_options_error(
    kernel_name: str,
    kernel_options: dict[str, Any],
    option_names: Sequence[str],
    sparse_q_block_size: int,
    sparse_kv_block_size: int,
) -> None: ...
def _check_flash_supported_scalar_captures(
    score_mod_other_buffers: Any,
    mask_mod_other_buffers: Any,
    *,
    backward: bool = False,
) -> None: ...
@SymbolicGridFn
def flex_attention_grid(
    batch_size: Any,
    q_heads: Any,
    num_queries: Any,
    d_model: Any,
    meta: Any,
    *,
    cdiv: Any,
) -> tuple[Any, Any, Any]: ...
def get_float32_precision() -> str: ...
flex_attention_template: TritonTemplate
@register_lowering(torch.ops.higher_order.flex_attention, type_promotion_kind=None)
def flex_attention(
    query: Any,
    key: Any,
    value: Any,
    subgraph: Any,
    block_mask: Any,
    scale: Any,
    kernel_options: dict[str, Any],
    score_mod_other_buffers: Any,
    mask_mod_other_buffers: Any,
) -> Any: ...
@SymbolicGridFn
def flex_attention_backward_grid(
    batch_size: Any,
    q_heads: Any,
    num_queries: Any,
    d_model: Any,
    kv_heads: Any,
    num_key_value: Any,
    meta: Any,
    *,
    cdiv: Any,
) -> tuple[Any, Any, Any]: ...
flex_attention_backward_template: TritonTemplate
def validate_joint_graph(joint_graph: torch.fx.Graph) -> None: ...
@dataclass(frozen=True)
class JointOutputResult:
    grad_input: ComputedBuffer
    captured_grads_compute: list[ComputedBuffer]
    captured_grads: list[TensorBox | None]
    mutated_grads: list[TensorBox]
def process_joint_outputs(
    all_joint_outputs: SubgraphResults,
    num_placeholders: int,
) -> JointOutputResult: ...
@register_lowering(torch.ops.higher_order.flex_attention_backward, type_promotion_kind=None)
def flex_attention_backward(*args: Any, **kwargs: Any) -> Any: ...
def get_bwd_subgraph_outputs(
    subgraph_buffer: SubgraphResults,
    mask_graph_buffer: SubgraphResults,
    joint_outputs: JointOutputResult,
) -> list[ComputedBuffer | TensorBox | None]: ...
