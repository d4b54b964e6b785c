# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.distributed.distributed_c10d
import torch.distributed.tensor
import torch.library
import torch.overrides
from torch import Tensor
from torch.distributed import ProcessGroup
from builtins import function
from torch._C._distributed_c10d import ReduceOp
from torch.library import Library
from types import ModuleType
import contextlib
from collections.abc import Callable, Sequence
from typing import Any
import torch
import torch.compiler.config
import torch.distributed as dist
import torch.distributed.distributed_c10d as c10d
from torch.distributed.device_mesh import DeviceMesh
RANK_TYPES = list[int] | list[list[int]] | dist.ProcessGroup | DeviceMesh | tuple[dist.tensor.DeviceMesh, int] | c10d.GroupName
def wait_tensor(tensor: Any) -> Any: ...
def broadcast(self: torch.Tensor, src: int, group: RANK_TYPES, tag: str = '') -> Tensor: ...
def all_reduce(self: torch.Tensor, reduceOp: str, group: RANK_TYPES, tag: str = '') -> Tensor: ...
def all_gather_single(
    self: torch.Tensor,
    gather_dim: int,
    group: RANK_TYPES,
    tag: str = '',
) -> torch.Tensor: ...
def all_gather_single_autograd(
    self: torch.Tensor,
    gather_dim: int,
    group: RANK_TYPES,
    tag: str = '',
) -> Tensor: ...
def reduce_scatter_single(
    self: torch.Tensor,
    reduceOp: str,
    scatter_dim: int,
    group: RANK_TYPES,
    tag: str = '',
) -> Tensor: ...
def reduce_scatter_single_autograd(
    self: torch.Tensor,
    reduceOp: str,
    scatter_dim: int,
    group: RANK_TYPES,
    tag: str = '',
) -> Tensor: ...
def all_gather_tensor(
    self: torch.Tensor,
    gather_dim: int,
    group: RANK_TYPES,
    tag: str = '',
) -> torch.Tensor: ...
def all_gather_tensor_autograd(
    self: torch.Tensor,
    gather_dim: int,
    group: RANK_TYPES,
    tag: str = '',
) -> Tensor: ...
def reduce_scatter_tensor(
    self: torch.Tensor,
    reduceOp: str,
    scatter_dim: int,
    group: RANK_TYPES,
    tag: str = '',
) -> Tensor: ...
def reduce_scatter_tensor_autograd(
    self: torch.Tensor,
    reduceOp: str,
    scatter_dim: int,
    group: RANK_TYPES,
    tag: str = '',
) -> Tensor: ...
def all_reduce_coalesced(
    self: list[torch.Tensor],
    reduceOp: str,
    group: RANK_TYPES,
    tag: str = '',
) -> list[torch.Tensor]: ...
def all_gather_single_coalesced(
    self: list[torch.Tensor],
    group: RANK_TYPES,
    tag: str = '',
) -> list[torch.Tensor]: ...
def reduce_scatter_single_coalesced(
    inputs: list[torch.Tensor],
    reduceOp: str,
    scatter_dim: list[int],
    group: RANK_TYPES,
    tag: str = '',
) -> list[torch.Tensor]: ...
def all_gather_into_tensor_coalesced(
    self: list[torch.Tensor],
    group: RANK_TYPES,
    tag: str = '',
) -> list[torch.Tensor]: ...
def reduce_scatter_tensor_coalesced(
    inputs: list[torch.Tensor],
    reduceOp: str,
    scatter_dim: list[int],
    group: RANK_TYPES,
    tag: str = '',
) -> list[torch.Tensor]: ...
def _is_view_op(tgt: Any) -> Any: ...
def all_to_all_single(
    self: torch.Tensor,
    output_split_sizes: list[int] | None,
    input_split_sizes: list[int] | None,
    group: RANK_TYPES,
    tag: str = '',
) -> torch.Tensor: ...
def all_to_all_single_autograd(
    self: torch.Tensor,
    output_split_sizes: list[int] | None,
    input_split_sizes: list[int] | None,
    group: RANK_TYPES,
    tag: str = '',
) -> torch.Tensor: ...
def wait_tensor_backward(ctx: Any, grad_output: torch.Tensor) -> Tensor: ...
def wait_tensor_setup_context(ctx: Any, inputs: Any, output: Any) -> Any: ...
def all_reduce_backward(ctx: Any, grad_output: torch.Tensor) -> tuple[Any, Any, Any]: ...
def all_reduce_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def all_gather_into_tensor_backward(
    ctx: Any,
    grad_output: torch.Tensor,
) -> tuple[Any, Any, Any]: ...
def all_gather_into_tensor_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def reduce_scatter_tensor_backward(
    ctx: Any,
    grad_output: torch.Tensor,
) -> tuple[Any, Any, Any, Any]: ...
def reduce_scatter_tensor_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def all_to_all_single_backward(
    ctx: Any,
    grad_output: torch.Tensor,
) -> tuple[Any, Any, Any, Any]: ...
def all_to_all_single_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def all_reduce_coalesced_backward(
    ctx: Any,
    grad_outputs: list[torch.Tensor],
) -> tuple[Any, Any, Any]: ...
def all_reduce_coalesced_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def all_gather_into_tensor_coalesced_backward(
    ctx: Any,
    grad_outputs: list[torch.Tensor],
) -> tuple[Any, Any, Any]: ...
def all_gather_into_tensor_coalesced_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def reduce_scatter_tensor_coalesced_backward(
    ctx: Any,
    grad_outputs: list[torch.Tensor],
) -> tuple[Any, Any, Any, Any]: ...
def reduce_scatter_tensor_coalesced_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def permute_tensor(
    self: torch.Tensor,
    src_dst: list[int],
    group: RANK_TYPES,
    tag: str = '',
) -> torch.Tensor: ...
class AsyncCollectiveTensor(torch.Tensor):
    elem: torch.Tensor
    completed: bool
    __slots__ = ['elem', 'completed']
    @staticmethod
    def __new__(cls: Any, elem: torch.Tensor): ...
    def __tensor_flatten__(self) -> tuple[list[Any], Any]: ...
    def tolist(self) -> Any: ...
    @staticmethod
    def __tensor_unflatten__(
        inner_tensors: Any,
        meta: Any,
        outer_size: Any,
        outer_stride: Any,
    ) -> Any: ...
    def __coerce_same_metadata_as_tangent__(
        self,
        expected_metadata: Any,
        expected_type: type | None = None,
    ) -> Any: ...
    def __repr__(self) -> str: ...  # type: ignore[override]
    def trigger_wait(self) -> Any: ...
    def wait(self) -> torch.Tensor: ...
    def _get_acs_underlying_tensor(self) -> Tensor: ...
    @classmethod
    def __torch_dispatch__(  # type: ignore[override]
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def numpy(self) -> Any: ...  # type: ignore[override]
def _expand_group(group: RANK_TYPES, tag: str = '') -> tuple[str, list[int], int]: ...
def _resolve_group(group: RANK_TYPES, tag: str = '') -> dist.ProcessGroup | c10d.GroupName: ...
def _resolve_group_name(group: RANK_TYPES, tag: str = '') -> c10d.GroupName: ...
@torch.library.custom_op('_c10d_functional::_wrap_tensor_autograd', mutates_args=(), schema='(Tensor input) -> Tensor')
def _wrap_tensor_autograd(input: torch.Tensor) -> torch.Tensor: ...
@_wrap_tensor_autograd.register_fake
def _(input: torch.Tensor) -> torch.Tensor: ...
def _wrap_tensor_autograd_backward(ctx: Any, grad_output: torch.Tensor) -> Tensor: ...
def _wrap_tensor_autograd_setup_context(ctx: Any, inputs: Any, output: Any) -> Any: ...
def _are_we_tracing() -> bool: ...
def _maybe_wrap_tensor(self: Any) -> torch.Tensor: ...
@contextlib.contextmanager
def allow_inflight_collective_as_graph_input_ctx(value: bool = True) -> Any: ...
def _make_all_gather_out_tensor(input: Any, group_size: Any) -> Any: ...
def _all_gather_into_tensor_coalesced_meta(
    self: Any,
    tag: Any,
    rankset: Any,
    group_size: Any,
) -> list[Any]: ...
def _broadcast_meta(self: Any, *args: Any) -> Tensor: ...
def _all_reduce_meta(self: Any, *args: Any) -> Tensor: ...
def _wait_tensor_meta(self: Any, *args: Any) -> Tensor: ...
def _isend_meta(self: Any, *args: Any) -> Any: ...
def _irecv_meta(self: Any, *args: Any) -> Tensor: ...
def _batch_p2p_ops_meta(
    op_list: Any,
    peer_list: Any,
    tag_list: Any,
    tensors: Any,
    group_name: Any,
) -> list[Any]: ...
def _all_gather_into_tensor_meta(shard: Any, tag: Any, rankset: Any, group_size: Any) -> Any: ...
def _reduce_scatter_tensor_meta(
    input: Any,
    reduce_op: Any,
    tag: Any,
    rankset: Any,
    group_size: Any,
) -> Any: ...
def _all_reduce_coalesced_meta(self: Any, *args: Any) -> list[Any]: ...
def _all_reduce__meta(inp: Any, *args: Any) -> Any: ...
def _broadcast__meta(inp: Any, *args: Any) -> Any: ...
def _all_reduce_coalesced__meta(inputs: Any, *args: Any) -> Any: ...
def _reduce_scatter_tensor_coalesced_meta(
    inputs: Any,
    reduceOp: Any,
    tag: Any,
    rankset: Any,
    group_size: Any,
) -> list[Any]: ...
def _all_to_all_single_meta(
    input: Any,
    output_split_sizes: Any,
    input_split_sizes: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def _all_gather_into_tensor_out_native_meta(
    input: Any,
    group_size: Any,
    group_name: Any,
    *,
    out: Any,
) -> Any: ...
def _all_gather_into_tensor_native_meta(input: Any, group_size: Any, group_name: Any) -> Any: ...
def _all_gather_into_tensor_coalesced_native_meta(
    inputs: Any,
    group_size: Any,
    group_name: Any,
) -> list[Any]: ...
def _reduce_scatter_tensor_native_meta(
    inp: Any,
    reduce_op: Any,
    group_size: Any,
    group_name: Any,
) -> Any: ...
def _reduce_scatter_tensor_out_native_meta(
    inp: Any,
    reduce_op: Any,
    group_size: Any,
    group_name: Any,
    *,
    out: Any,
) -> Any: ...
def _reduce_scatter_tensor_coalesced_native_meta(
    inputs: Any,
    reduce_op: Any,
    group_size: Any,
    group_name: Any,
) -> list[Any]: ...
lib_impl: Library
lib_impl_autograd: Library
legacy_lib: Library
legacy_lib_impl: Library
ops_defs: list[str]
my_module: ModuleType
op_name: str
backend_impl: Any
def all_gather_tensor_inplace(
    output_tensor: torch.Tensor,
    input_tensor: torch.Tensor,
    group: Any = None,
    async_op: bool = False,
    tag: str = '',
    gather_dim: int = 0,
) -> Any: ...
def reduce_scatter_tensor_inplace(
    output: torch.Tensor,
    input: torch.Tensor,
    op: str = 'sum',
    group: Any = None,
    async_op: bool = False,
    scatter_dim: int = 0,
    tag: str = '',
) -> Any: ...
REDUCE_OP_TO_STR: dict[ReduceOp.RedOpType, str]
def all_reduce_inplace(
    tensor: torch.Tensor,
    op: str = 'sum',
    group: Any = None,
    async_op: bool = False,
    tag: str = '',
) -> Any: ...
def all_to_all_inplace(
    output: torch.Tensor,
    input: torch.Tensor,
    output_split_sizes: Any = None,
    input_split_sizes: Any = None,
    group: Any = None,
    async_op: Any = False,
    tag: str = '',
) -> Any: ...
def all_gather_inplace(
    tensor_list: list[torch.Tensor],
    tensor: torch.Tensor,
    group: Any = None,
    async_op: Any = False,
    tag: str = '',
) -> list[Tensor]: ...
def reduce_scatter_inplace(
    output: torch.Tensor,
    input_list: list[torch.Tensor],
    op: str = 'sum',
    group: dist.ProcessGroup | None = None,
    async_op: bool = False,
    tag: str = '',
) -> Any: ...
def isend_inplace(
    tensor: torch.Tensor,
    dst: int | None = None,
    tag: int = 0,
    group: dist.ProcessGroup | None = None,
    group_dst: int = -1,
) -> Any: ...
def irecv_inplace(
    tensor: torch.Tensor,
    src: int | None = None,
    tag: int = 0,
    group: dist.ProcessGroup | None = None,
    group_src: int = -1,
) -> Tensor: ...
def batch_p2p_ops_inplace(
    op_list: list[str],
    peer_list: list[int],
    tag_list: list[int],
    tensors: list[torch.Tensor],
    group_name: RANK_TYPES,
) -> Any: ...
def _group_or_group_name(
    group: dist.ProcessGroup | c10d.GroupName,
) -> dist.ProcessGroup | c10d.GroupName: ...
def _remapped_allgather(
    *args: Any,
    output_tensor: Tensor = ...,
    input_tensor: Tensor = ...,
    group: Any = ...,
    async_op: bool = ...,
    tag: str = ...,
    gather_dim: int = ...,
) -> None: ...
def _remapped_reducescatter(
    *args: Any,
    output: Tensor = ...,
    input: Tensor = ...,
    op: str = ...,
    group: Any = ...,
    async_op: bool = ...,
    scatter_dim: int = ...,
    tag: str = ...,
) -> None: ...
def _remapped_allreduce(
    *args: Any,
    tensor: Tensor = ...,
    op: str = ...,
    group: Any = ...,
    async_op: bool = ...,
    tag: str = ...,
) -> None: ...
def _remapped_all_to_all_single(
    *args: Any,
    output: Tensor = ...,
    input: Tensor = ...,
    output_split_sizes: Any = ...,
    input_split_sizes: Any = ...,
    group: Any = ...,
    async_op: Any = ...,
    tag: str = ...,
) -> None: ...
def _remapped_all_gather(
    *args: Any,
    tensor_list: list[Tensor] = ...,
    tensor: Tensor = ...,
    group: Any = ...,
    async_op: Any = ...,
    tag: str = ...,
) -> None: ...
def _remapped_reduce_scatter(
    *args: Any,
    output: Tensor = ...,
    input_list: list[Tensor] = ...,
    op: str = ...,
    group: ProcessGroup | None = ...,
    async_op: bool = ...,
    tag: str = ...,
) -> None: ...
def _remapped_isend(
    *args: Any,
    tensor: Tensor = ...,
    dst: int | None = ...,
    tag: int = ...,
    group: ProcessGroup | None = ...,
    group_dst: int = ...,
) -> Any: ...
def _remapped_irecv(
    *args: Any,
    tensor: Tensor = ...,
    src: int | None = ...,
    tag: int = ...,
    group: ProcessGroup | None = ...,
    group_src: int = ...,
) -> Tensor: ...
def _remapped_batch_p2p_ops(
    *args: Any,
    op_list: list[str] = ...,
    peer_list: list[int] = ...,
    tag_list: list[int] = ...,
    tensors: list[Tensor] = ...,
    group_name: RANK_TYPES = ...,
) -> Any: ...
traceable_collective_remaps: dict[function, Callable[..., Any]]
def _remap_traceable_collective(
    func: Callable[..., Any],
    args: Sequence[Any],
    kwargs: dict[str, Any] | None,
) -> tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]] | None: ...
class _LegacyToFunctionalCollectiveMode(torch.overrides.TorchFunctionMode):
    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: tuple[type, ...],
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any: ...
op_def: str
