# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import dataclasses
from typing import Any, cast
import torch
from torch._inductor.kernel.gemm_epilogue import (
    GemmReductionGeometry,
    NormalizedGetItem,
    NormalizedPrepareSoftmax,
    NormalizedReduction,
    NormalizedSelect,
    NormalizedSplit,
    NormalizedSqueeze,
    NormalizedView,
)
from torch.utils._ordered_set import OrderedSet
@dataclasses.dataclass(frozen=True)
class GroupedTensorSSALayout(GemmReductionGeometry):
    def fragment_group_size_expr(self, source: Any) -> str: ...
    def fragment_repeat_expr(self, source: Any) -> str: ...
    def tensorssa_shape(self, source: Any) -> str: ...
    def keepdim_shape(self, source: Any) -> str: ...
    @property
    def needs_physical_combine(self) -> bool: ...
    @property
    def reduction_profile(self) -> str: ...
    group = cast(int, ...)
    axis = cast(int, ...)
def _cute_op_name(target: Any) -> str | None: ...
@dataclasses.dataclass(frozen=True)
class FlexGemmPhysicalReduction:
    combine_expr: str
    finalize_expr: str = 'value'
FLEX_GEMM_POINTWISE_OP_NAMES: frozenset[str]
def _cute_arg(value: Any, env: dict[torch.fx.Node, Any]) -> Any: ...
def _generate_like(kernel: Any, expr: str, ref: Any, shape_ref: Any | None = None) -> Any: ...
def _keepdim_and_broadcast(
    kernel: Any,
    reduced: Any,
    layout: GroupedTensorSSALayout,
    source: Any,
) -> tuple[Any, Any]: ...
def _cute_call(node: torch.fx.Node, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any: ...
def _local_reduce_store_arg(
    value: Any,
    env: dict[torch.fx.Node, Any],
    sources: dict[torch.fx.Node, Any],
) -> Any: ...
def tensor_meta_shape(node: torch.fx.Node) -> tuple[Any, ...] | None: ...
def node_preserves_tensor_shapes(node: torch.fx.Node) -> bool: ...
def is_pointwise_node(node: torch.fx.Node) -> bool: ...
def is_shape_preserving_pointwise_node(node: torch.fx.Node) -> bool: ...
def lower_view_or_reshape(
    node: torch.fx.Node,
    normalized: NormalizedView,
    env: dict[torch.fx.Node, Any],
    kernel: Any,
    grouped_tensors: dict[torch.fx.Node, GroupedTensorSSALayout],
    active_grouped_layouts: OrderedSet[GroupedTensorSSALayout],
    local_reduce_store_sources: dict[torch.fx.Node, Any],
    preserve_value_layout: bool = False,
) -> Any | None: ...
def lower_grouped_n_split(
    node: torch.fx.Node,
    normalized: NormalizedSplit,
    env: dict[torch.fx.Node, Any],
    kernel: Any,
    grouped_tensors: dict[torch.fx.Node, GroupedTensorSSALayout],
) -> tuple[Any, ...] | None: ...
def lower_grouped_n_select(
    normalized: NormalizedSelect,
    index: int,
    env: dict[torch.fx.Node, Any],
    kernel: Any,
) -> Any: ...
def lower_full_scalar(node: torch.fx.Node) -> Any | None: ...
def lower_squeeze(
    node: torch.fx.Node,
    normalized: NormalizedSqueeze,
    env: dict[torch.fx.Node, Any],
    local_reduce_store_sources: dict[torch.fx.Node, Any],
) -> Any | None: ...
def lower_getitem(
    node: torch.fx.Node,
    normalized: NormalizedGetItem,
    env: dict[torch.fx.Node, Any],
    local_reduce_store_sources: dict[torch.fx.Node, Any],
) -> Any | None: ...
def lower_prepare_softmax_online(
    node: torch.fx.Node,
    normalized: NormalizedPrepareSoftmax,
    env: dict[torch.fx.Node, Any],
    kernel: Any,
    grouped_tensors: dict[torch.fx.Node, GroupedTensorSSALayout],
    local_reduce_store_sources: dict[torch.fx.Node, Any],
) -> Any: ...
def lower_tensorssa_reduce(
    node: torch.fx.Node,
    normalized: NormalizedReduction,
    env: dict[torch.fx.Node, Any],
    kernel: Any,
    grouped_tensors: dict[torch.fx.Node, GroupedTensorSSALayout],
    local_reduce_store_sources: dict[torch.fx.Node, Any],
    local_reduce_physical_reductions: dict[torch.fx.Node, FlexGemmPhysicalReduction],
) -> Any: ...
