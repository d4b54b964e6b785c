# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.fx
import torch.fx.node
from torch._ops import _OpNamespace
import logging
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any
import torch
import torch.fx as fx
from torch.utils._ordered_set import OrderedSet
aten: _OpNamespace
logger: logging.Logger
def move_block_after(block: list[fx.Node], target_node: fx.Node) -> None: ...
def move_block_before(block: list[fx.Node], target_node: fx.Node) -> None: ...
def call_function(
    graph: fx.Graph,
    target: str | Callable[..., Any],
    args: tuple[fx.node.Argument, ...] | None = None,
    kwargs: dict[str, fx.node.Argument] | None = None,
) -> fx.Node: ...
@dataclass(unsafe_hash=True)
class CommBlock:
    shape: torch.Size | list[torch.Size]
    node_list: list[fx.Node]
    inputs: list[fx.Node]
    wait_nodes: list[fx.Node]
    comm_node: fx.Node
    outputs: OrderedSet[fx.Node]
def get_comm_block(comm_node: fx.Node) -> CommBlock | None: ...
def get_all_comm_blocks(
    graph: fx.Graph,
    comm_ops: tuple[torch._ops.OpOverload, ...],
    comm_filter: Callable[..., bool] | None = None,
) -> list[CommBlock]: ...
def _fuse_allreduce_by_concat(
    graph: fx.Graph,
    last_input_node: fx.Node,
    all_input_nodes: list[fx.Node],
    last_comm_block: CommBlock,
) -> CommBlock: ...
def _fuse_with_coalesced_op(
    graph: fx.Graph,
    last_input_node: fx.Node,
    all_input_nodes: list[fx.Node],
    last_comm_block: CommBlock,
) -> CommBlock: ...
def _scatter_fused_allreduce_waits(
    graph: fx.Graph,
    fused_comm_block: CommBlock,
    orig_comm_blocks: list[CommBlock],
    node_indices: dict[fx.Node, int],
    split_and_reshape: bool = True,
) -> None: ...
def _fuse_allreduce(
    graph: fx.Graph,
    comm_blocks: list[CommBlock],
    node_indices: dict[fx.Node, int],
    use_concat: bool,
) -> CommBlock: ...
def _bucket_size_fusion(
    graph: fx.Graph,
    comm_blocks: list[CommBlock],
    bucket_size_mb: int,
) -> Generator[list[CommBlock], None, None]: ...
def _fuse_ddp_communication(
    graph: fx.Graph,
    algorithm_fn: Callable[..., Any],
    fusion_fn: Callable[..., Any],
) -> None: ...
def fuse_ddp_with_coalesced_op(graph: fx.Graph, bucket_size_mb: int) -> None: ...
def fuse_ddp_with_concat_op(graph: fx.Graph, bucket_size_mb: int) -> None: ...
def schedule_comm_wait(graph: fx.Graph) -> None: ...
def fuse_ddp_communication(
    graph: fx.Graph,
    passes: list[Callable[..., None] | str],
    bucket_size_mb: int,
) -> None: ...
