# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from functools import partial
from logging import Logger
from torch._ops import OpOverloadPacket, _OpNamespace
from torch.fx.node import Node
_any_value: Any
from collections.abc import Sequence
from typing import Any
import torch
import torch._guards
from torch._inductor.constant_folding import ConstantFolder
from torch._inductor.fx_passes.dedupe_symint_uses import _SymHashingDict
from torch.multiprocessing.reductions import StorageWeakRef
from torch.utils._ordered_set import OrderedSet
from torch._inductor.pattern_matcher import (
    init_once_fakemode,
    Match,
    PatternMatcherPass as PatternMatcherPassBase,
    register_graph_pattern,
)
PatternMatcherPass: partial[PatternMatcherPassBase]
log: Logger
early_patterns: PatternMatcherPassBase
patterns: PatternMatcherPassBase
aten: _OpNamespace
prims: _OpNamespace
pass_patterns: list[PatternMatcherPassBase]
def _is_lossless_fp_widening_cast(src_dtype: torch.dtype, dst_dtype: torch.dtype) -> bool: ...
@init_once_fakemode
def lazy_init(input_device: torch.device | None = None) -> None: ...
def remove_no_ops(
    gm: torch.fx.GraphModule,
    zeros: OrderedSet[torch.fx.Node],
    ones: OrderedSet[torch.fx.Node],
) -> None: ...
def remove_redundant_views(gm: torch.fx.GraphModule) -> None: ...
class UniformValueConstantFolder(ConstantFolder):
    def __init__(self, gm: Any, skip_constructors: Any = False) -> None: ...
    def _add_peephole_patterns(self) -> None: ...
    def _support_dynamic_shape(self) -> bool: ...
    def insertable_tensor_check(self, t: torch.Tensor) -> bool: ...
    def add_node_replacement(self, node: torch.fx.Node, tensor: torch.Tensor) -> None: ...
    def insert_placerholder_values(self, env: dict[torch.fx.Node, Any]) -> None: ...
    def _deduce_value(self, node: torch.fx.Node) -> Any: ...
    node_storages_ptrs: dict[Node, int]
    constant_data_ptrs: dict[Node, StorageWeakRef]
    node_replacements_shapes: dict[Node, list[int]]
    symint_nodes: _SymHashingDict
    view_op_packets: list[OpOverloadPacket[..., Any]]
    indexing_op_packets: OrderedSet[OpOverloadPacket[..., Any]]
def _has_self_referential_shape(shapes: list[int | torch.fx.Node], node: torch.fx.Node) -> bool: ...
def constant_fold_uniform_value(gm: torch.fx.GraphModule) -> None: ...
def canonicalize_quant_mapping(gm: torch.fx.GraphModule) -> None: ...
def canonicalize_aten_ir_passes(gm: torch.fx.GraphModule) -> None: ...
def joint_graph_passes(
    graph: torch.fx.GraphModule,
    input_device: torch.device | None = None,
) -> Any: ...
@register_graph_pattern(_any_value, pass_dict=patterns)
def fix_iota_device(
    match: Match,
    length: Any,
    start: Any,
    step: Any,
    dtype: Any,
    device: Any,
    requires_grad: Any,
) -> None: ...
@register_graph_pattern(_any_value, pass_dict=patterns)
def pointless_convert(match: Match, arg: Any, dtype1: torch.dtype, dtype2: torch.dtype) -> None: ...
def definitely_equal(
    old_sizes: Sequence[torch.SymInt | int],
    new_sizes: Sequence[torch.SymInt | torch.fx.Node | int],
) -> bool: ...
@register_graph_pattern(_any_value, pass_dict=early_patterns)
def pointless_view(match: Match, arg: Any, size: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=early_patterns)
def pointless_view_pair(match: Match, arg: Any, size1: Any, size2: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=early_patterns)
def pointless_permute_pair(match: Match, arg: Any, perm1: Any, perm2: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=patterns)
def bmm_to_mm(match: Match, mat1: torch.fx.Node, mat2: torch.fx.Node) -> None: ...
def _partial_softmax_pattern(
    linear_func: Any,
    reverse: Any = False,
    to_dtype: Any = False,
) -> Any: ...
def _preserve_scaled_softmax_nonfinite_semantics(
    scaled: Any,
    stable: Any,
    dim: Any,
    keepdim: Any,
) -> Any: ...
def _other_is_broadcasted_in_dim(match: Any) -> bool: ...
def mul_softmax_pattern(
    match: Match,
    *,
    inp: Any,
    other: Any,
    dim: Any,
    keepdim: Any,
    dtype: Any = None,
) -> None: ...
def div_softmax_pattern(
    match: Match,
    *,
    inp: Any,
    other: Any,
    dim: Any,
    keepdim: Any,
    dtype: Any = None,
) -> None: ...
def scatter_upon_const_tensor_extra_check(m: Any) -> Any: ...
@register_graph_pattern(_any_value, pass_dict=patterns, extra_check=scatter_upon_const_tensor_extra_check)
def scatter_upon_const_tensor(
    match: Match,
    shape: Any,
    background_val: Any,
    dtype: Any,
    dim: Any,
    selector: Any,
    val: Any,
) -> None: ...
reverse: bool
to_dtype: bool
