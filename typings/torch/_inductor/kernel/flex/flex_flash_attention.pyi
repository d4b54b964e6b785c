# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch._ops import _OpNamespace
import dataclasses
import functools
from collections.abc import Callable, Sequence
from contextlib import contextmanager
from typing import Any, Literal
import sympy  # type: ignore[import-not-found, import-untyped]
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
import torch
from torch.fx import GraphModule
from torch._inductor.ir import ShapeAsConstantBuffer, Subgraph, TensorBox
from torch._inductor.kernel.flex.common import SubgraphResults
from torch._inductor.kernel.flex.interval_mask_packing import PackedMaskInterval
@dataclasses.dataclass
class FlexFlashConfig:
    score_mod_vec_size: int | None = None
    mask_mod_vec_size: int | None = None
    mask_mod_packed_intervals: tuple[PackedMaskInterval, ...] | None = None
def collect_aux_scalar_symbols(*buffer_groups: Sequence[Any]) -> tuple[sympy.Symbol, ...]: ...
def get_flex_flash_fwd_configs(
    has_score_mod: bool,
    has_aux_tensors: bool,
    device: torch.device | None = None,
    score_mod_graph_module: GraphModule | None = None,
    score_mod_other_buffers: Sequence[TensorBox] = (),
    has_mask_mod: bool = False,
    has_mask_aux_tensors: bool = False,
    mask_mod_graph_module: GraphModule | None = None,
    mask_mod_other_buffers: Sequence[TensorBox] = (),
    aux_scalar_symbols: Sequence[sympy.Symbol] = (),
) -> list[FlexFlashConfig]: ...
def _get_flex_flash_bwd_configs() -> list[FlexFlashConfig]: ...
aten: _OpNamespace
prims: _OpNamespace
FLASH_ATTENTION_INSTALL_MESSAGE: str
def _flash_attention_unavailable_message() -> str: ...
@functools.lru_cache(maxsize=1)
def ensure_flash_available() -> bool: ...
@functools.lru_cache(maxsize=1)
def flash_supports_aux_scalars() -> bool: ...
from torch._inductor.codegen.cutedsl.cutedsl_template import CuteDSLTemplate
flash_attention_cutedsl_template: CuteDSLTemplate
flash_attention_backward_cutedsl_template: CuteDSLTemplate
class HierarchicalIndex(sympy.Function):
    @classmethod
    def eval(cls, *args: Any) -> Any: ...
def _hierarchical_indexer_cute(
    size: Sequence[int],
    stride: Sequence[int] | None = None,
    offset: Expr = ...,
) -> Callable[[Sequence[Expr]], Expr]: ...
@contextmanager
def patch_fixed_layout_indexer_for_cutedsl() -> Any: ...
def wrap_choice_render_with_cutedsl_indexer(choice: Any) -> None: ...
def input_buffers_require_grads(graph_module: Any, num_score_mod_placeholders: int) -> bool: ...
def is_trivial_score_graph(graph_module: GraphModule) -> bool: ...
def is_trivial_mask_graph(graph_module: GraphModule) -> bool: ...
def has_unsupported_cpu_scalar_tensor_captures(
    score_mod_other_buffers: Sequence[Any],
    mask_mod_other_buffers: Sequence[Any],
) -> bool: ...
def _can_use_flex_flash_attention(
    subgraph: Subgraph,
    mask_graph: Subgraph,
    num_score_mod_placeholders: int,
) -> tuple[bool, str]: ...
def _use_flex_flash_attention(
    subgraph: Subgraph,
    mask_graph: Subgraph,
    kernel_options: dict[str, Any],
    num_score_mod_placeholders: int,
    backend: Literal['AUTO', 'TRITON', 'FLASH', 'TRITON_DECODE'],
) -> bool: ...
def create_flex_flash_attention_kernel(
    query: TensorBox,
    key: TensorBox,
    value: TensorBox,
    block_mask: tuple[Any, ...],
    scale: float,
    kernel_options: dict[str, Any],
    subgraph_buffer: SubgraphResults,
    mask_graph_buffer: SubgraphResults,
    score_mod_other_buffers: list[TensorBox],
    mask_mod_other_buffers: list[TensorBox],
    kv_num_blocks: TensorBox | None,
    kv_indices: TensorBox | None,
    full_kv_num_blocks: TensorBox | None,
    full_kv_indices: TensorBox | None,
    sparse_q_block_size: int,
    sparse_kv_block_size: int,
    mask_graph: Subgraph,
    subgraph: Subgraph | None = None,
) -> tuple[TensorBox, TensorBox]: ...
def _can_use_flex_flash_attention_backward(
    fw_subgraph: Subgraph,
    mask_graph: Subgraph,
    joint_outputs: Any | None = None,
    score_mod_other_buffers: Sequence[TensorBox] | None = None,
    num_score_mod_placeholders: int = 5,
) -> tuple[bool, str]: ...
def _use_flex_flash_attention_backward(
    fw_subgraph: Subgraph,
    mask_graph: Subgraph,
    backend: Literal['AUTO', 'TRITON', 'FLASH', 'TRITON_DECODE'],
    joint_outputs: Any | None = None,
    score_mod_other_buffers: Sequence[TensorBox] | None = None,
) -> bool: ...
def create_flex_flash_attention_backward_kernel(
    query: TensorBox,
    key: TensorBox,
    value: TensorBox,
    out: TensorBox,
    logsumexp: TensorBox,
    grad_out: TensorBox,
    grad_logsumexp: TensorBox | None,
    scale: float,
    kernel_options: dict[str, Any],
    sparse_q_block_size: int,
    sparse_kv_block_size: int,
    fw_subgraph_buffer: SubgraphResults | None = None,
    joint_subgraph_buffer: Any | None = None,
    score_mod_other_buffers: list[TensorBox] | None = None,
    mask_graph_buffer: SubgraphResults | None = None,
    mask_mod_other_buffers: list[TensorBox] | None = None,
    q_num_blocks: TensorBox | None = None,
    q_indices: TensorBox | None = None,
    full_q_num_blocks: TensorBox | None = None,
    full_q_indices: TensorBox | None = None,
    dq_write_order: TensorBox | None = None,
    dq_write_order_full: TensorBox | None = None,
    dq_kv_order: TensorBox | None = None,
    dq_kv_order_spt: bool | None = None,
) -> tuple[TensorBox | ShapeAsConstantBuffer, TensorBox, TensorBox, tuple[Any, ...]]: ...
