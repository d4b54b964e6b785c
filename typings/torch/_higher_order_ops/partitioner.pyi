# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from torch.fx.graph_module import GraphModule
import logging
from collections.abc import Callable
from typing import Any
import torch
logger: logging.Logger
def _find_hop_subgraph_outputs(gm: torch.fx.GraphModule) -> tuple[torch.fx.Node]: ...
def is_complex_expr(expr: Any) -> bool: ...
class HopPartitionedGraph:
    def __init__(
        self,
        fw_gm: torch.fx.GraphModule,
        bw_gm: torch.fx.GraphModule,
        n_fw_outputs: int,
        n_intermediates: int,
        no_complex_exprs_at_boundary: bool,
    ) -> None: ...
    def _check_partition_boundary(self) -> None: ...
    def _reorder_fw_output(self) -> None: ...
    fw_gm: GraphModule
    bw_gm: GraphModule
    n_fw_outputs: int
    n_intermediates: int
    no_complex_exprs_at_boundary: bool
class HopJointGraph:
    def __init__(
        self,
        joint_gm: torch.fx.GraphModule,
        n_primals: int,
        n_fw_outputs: int,
        *,
        functionalized: bool,
    ) -> None: ...
    def _rename_phs(self) -> None: ...
    def _remove_redundant_sym_size_ops(self) -> None: ...
    def _mark_complex_exprs_as_must_recompute(self) -> None: ...
    def partition(
        self,
        partition_fn: Callable[..., Any],
        always_recompute_complex_exprs: bool,
    ) -> HopPartitionedGraph: ...
    joint_gm: GraphModule
    n_primals: int
    n_fw_outputs: int
    functionalized: bool
    n_tangents: int
def create_hop_joint_graph(
    fw_fn: Callable[..., Any],
    fw_args: tuple[torch.Tensor | torch.SymInt, ...],
    functionalize: bool,
) -> HopJointGraph: ...
class HopGraphMinCutPartitioner:
    @staticmethod
    def create_partitioned_graph(
        fw_fn: Callable[..., Any],
        fw_args: tuple[torch.Tensor | torch.SymInt, ...],
        *,
        always_recompute_complex_exprs: bool = False,
    ) -> HopPartitionedGraph: ...
