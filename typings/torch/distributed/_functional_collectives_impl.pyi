# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch
def _broadcast(input: Any, src: Any, tag: Any, ranks: Any, group_size: Any) -> Any: ...
def _all_reduce(input: Any, reduce_op: Any, tag: Any, ranks: Any, group_size: Any) -> Any: ...
def _all_reduce_coalesced(
    inputs: Any,
    reduce_op: Any,
    tag: Any,
    ranks: Any,
    group_size: Any,
) -> Any: ...
def _all_gather_into_tensor(input: Any, tag: Any, ranks: Any, group_size: Any) -> Any: ...
def _all_gather_into_tensor_coalesced(input: Any, tag: Any, ranks: Any, group_size: Any) -> Any: ...
def _reduce_scatter_tensor(
    input: torch.Tensor,
    reduce_op: str,
    tag: str,
    ranks: list[int],
    group_size: int,
) -> Any: ...
def _reduce_scatter_tensor_coalesced(
    inputs: list[torch.Tensor],
    reduce_op: str,
    tag: str,
    ranks: list[int],
    group_size: int,
) -> Any: ...
def _all_to_all_single(
    input: torch.Tensor,
    output_split_sizes: list[int] | None,
    input_split_sizes: list[int] | None,
    tag: str,
    ranks: list[int],
    group_size: int,
) -> Any: ...
def _wait_tensor(tensor: torch.Tensor) -> torch.Tensor: ...
def _isend(tensor: torch.Tensor, dst: int, tag: str, group_name: Any) -> Any: ...
def _irecv(tensor: torch.Tensor, src: int, tag: str, group_name: Any) -> Any: ...
def _batch_p2p_ops(
    op_list: list[str],
    peer_list: list[int],
    tag_list: list[int],
    tensors: list[torch.Tensor],
    group_name: str,
) -> Any: ...
