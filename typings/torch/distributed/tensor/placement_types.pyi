# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C._distributed
from torch import SymInt
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeGuard, TypeVar
import torch
import torch._C
from torch._C._distributed import Placement as Placement
from torch.distributed import RankType
from torch.distributed._local_tensor import maybe_run_for_local_tensor
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor._ops._mask_buffer import MaskBuffer
from torch.types import IntLikeType
_RankTypeT = TypeVar('_RankTypeT', bound=RankType)
_STRIDED_SHARD_BASE_SPLIT_FACTOR: Any
def _raise_error(method_name: Any, _: Any) -> Any: ...
class _StridedShardOffsetMode(IntEnum):
    FIRST = 0
    ALL = 1
    NONE = 2
def _explicit_or_backed_hint(value: IntLikeType) -> int | None: ...
def _guarded_hint_int(value: IntLikeType, *, reason: str) -> int: ...
def _defer_symbolic_equality_assert(value: IntLikeType, hint: int, *, reason: str) -> None: ...
def _split_factor_key(value: IntLikeType) -> object: ...
def _sym_mod(left: IntLikeType, right: IntLikeType) -> Any: ...
def _hint_proves_even_shard(size: IntLikeType, num_chunks: IntLikeType) -> bool: ...
class Shard(torch._C._distributed.Shard):
    def _split_tensor(
        self,
        tensor: torch.Tensor,
        num_chunks: int,
        *,
        with_padding: bool = True,
        contiguous: bool = True,
    ) -> tuple[list[torch.Tensor], list[int]]: ...
    @staticmethod
    def _split_tensor_helper(
        tensor: torch.Tensor,
        num_chunks: int,
        with_padding: bool,
        contiguous: bool,
        dim: int,
    ) -> tuple[list[torch.Tensor], list[int]]: ...
    @maybe_run_for_local_tensor
    def _select_split_tensor(
        self,
        tensor: torch.Tensor,
        num_chunks: int,
        index: RankType,
        *,
        with_padding: bool = True,
        contiguous: bool = True,
        clone: bool = True,
    ) -> torch.Tensor: ...
    @staticmethod
    def _custom_chunk(
        tensor: torch.Tensor,
        num_chunks: IntLikeType,
        dim: int,
    ) -> list[torch.Tensor]: ...
    @staticmethod
    @maybe_run_for_local_tensor
    def local_shard_size_and_offset(
        curr_local_size: IntLikeType,
        num_chunks: int,
        rank: _RankTypeT,
    ) -> tuple[_RankTypeT, _RankTypeT]: ...
    def _local_shard_size_and_offset(
        self,
        curr_local_size: int,
        num_chunks: int,
        rank: RankType,
    ) -> tuple[int, RankType]: ...
    @staticmethod
    @maybe_run_for_local_tensor
    def _maybe_unpad_tensor_with_sizes(
        dim: Any,
        local_tensor: Any,
        pad_sizes: Any,
        mesh_dim_local_rank: Any,
        make_contiguous: Any,
    ) -> torch.Tensor: ...
    def _shard_tensor(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        src_data_rank: int | None = 0,
    ) -> torch.Tensor: ...
    @classmethod
    def _make_shard_tensor(
        cls,
        dim: int,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        src_data_rank: int | None = 0,
    ) -> torch.Tensor: ...
    def _reduce_shard_tensor(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        reduce_op: str,
        mesh_dim: int,
    ) -> torch.Tensor: ...
    @maybe_run_for_local_tensor
    def _maybe_pad_tensor(
        self,
        local_tensor: torch.Tensor,
        logical_dim_size: IntLikeType,
        num_chunks: int,
    ) -> torch.Tensor: ...
    @maybe_run_for_local_tensor
    def _maybe_unpad_tensor(
        self,
        local_tensor: torch.Tensor,
        logical_dim_size: IntLikeType,
        num_chunks: int,
    ) -> torch.Tensor: ...
    def _to_replicate_tensor(
        self,
        local_tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        current_logical_shape: Sequence[IntLikeType],
    ) -> torch.Tensor: ...
    def _replicate_to_shard(
        self,
        local_tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        shard_index: IntLikeType,
    ) -> torch.Tensor: ...
    def _to_partial_tensor(
        self,
        local_tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        current_logical_shape: Sequence[IntLikeType],
    ) -> torch.Tensor: ...
    @staticmethod
    @maybe_run_for_local_tensor
    def _get_shard_pad_size(full_size: int, local_tensor: torch.Tensor, dim: int) -> int: ...
    @staticmethod
    def _compute_padding_info(
        current_logical_shape: Sequence[IntLikeType],
        num_chunks: int,
        old_shard_dim: int,
        new_shard_dim: int,
    ) -> tuple[bool, IntLikeType, int, bool, IntLikeType, int]: ...
    @staticmethod
    @maybe_run_for_local_tensor
    def _pad_for_new_shard_dim(
        current_logical_shape: Sequence[IntLikeType],
        local_tensor: torch.Tensor,
        num_chunks: int,
        old_shard_dim: int,
        new_shard_dim: int,
    ) -> torch.Tensor: ...
    @staticmethod
    @maybe_run_for_local_tensor
    def _unpad_for_new_shard_dim(
        current_logical_shape: Sequence[IntLikeType],
        local_tensor: torch.Tensor,
        num_chunks: int,
        old_shard_dim: int,
        new_shard_dim: int,
        local_rank: int,
    ) -> torch.Tensor: ...
    def _to_new_shard_dim(
        self,
        local_tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        current_logical_shape: Sequence[IntLikeType],
        new_shard_dim: int,
    ) -> torch.Tensor: ...
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __fx_repr__(self) -> tuple[str, dict[Any, Any]]: ...
    def __str__(self) -> str: ...
class _StridedShard(torch._C._distributed.StridedShard):
    def __init__(
        self,
        dim: int,
        *,
        split_factor: IntLikeType = 1,
        sf: IntLikeType | None = None,
    ) -> None: ...
    @property
    def split_factor(self) -> IntLikeType: ...  # type: ignore[override]
    def _split_factor_int(self) -> int: ...
    def __eq__(self, other: object) -> bool: ...
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    @staticmethod
    @maybe_run_for_local_tensor
    def _select_shard(shards: list[torch.Tensor], shard_index: Any) -> torch.Tensor: ...
    def __fx_repr__(self) -> tuple[str, dict[Any, Any]]: ...
    @classmethod
    def _make_shard_tensor(
        cls,
        dim: int,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        src_data_rank: int | None = 0,
        split_factor: IntLikeType = 1,
    ) -> torch.Tensor: ...
    def _shard_tensor(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        src_data_rank: int | None = 0,
    ) -> torch.Tensor: ...
    def _split_tensor(
        self,
        tensor: torch.Tensor,
        num_chunks: int,
        *,
        with_padding: bool = True,
        contiguous: bool = True,
    ) -> tuple[list[torch.Tensor], list[int]]: ...
    @maybe_run_for_local_tensor
    def _select_split_tensor(
        self,
        tensor: torch.Tensor,
        num_chunks: int,
        index: IntLikeType,
        *,
        with_padding: bool = True,
        contiguous: bool = True,
        clone: bool = True,
    ) -> torch.Tensor: ...
    def _to_replicate_tensor(
        self,
        local_tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        current_logical_shape: Sequence[IntLikeType],
    ) -> torch.Tensor: ...
    def _replicate_to_strided_shard(
        self,
        local_tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        shard_index: IntLikeType,
    ) -> torch.Tensor: ...
    @staticmethod
    @maybe_run_for_local_tensor
    def _local_shard_size(sharded_indices: list[torch.Tensor], rank: RankType) -> int: ...
    def _local_shard_size_and_offset(
        self,
        curr_local_size: int,
        num_chunks: int,
        rank: RankType,
        offset_mode: _StridedShardOffsetMode = ...,
    ) -> tuple[int, int | list[int] | None]: ...
    @maybe_run_for_local_tensor
    def local_shard_size_and_offset(
        self,
        curr_local_size: IntLikeType,
        num_chunks: int,
        rank: RankType,
        offset_mode: _StridedShardOffsetMode = ...,
    ) -> tuple[int, list[int] | int | None]: ...
    @staticmethod
    def _compute_padding_info(
        logical_size_on_dim: int,
        num_chunks: int,
        shard_dim: int,
        split_factor: int = 1,
    ) -> tuple[bool, int]: ...
    @maybe_run_for_local_tensor
    def _pad_for_new_shard_dim(
        self,
        current_logical_shape: list[int],
        local_tensor: torch.Tensor,
        num_chunks: int,
        old_shard_dim: int,
        new_shard_dim: int,
        split_factor: int,
    ) -> torch.Tensor: ...
    @maybe_run_for_local_tensor
    def _unpad_for_new_shard_dim(
        self,
        current_logical_shape: list[int],
        local_tensor: torch.Tensor,
        num_chunks: int,
        old_shard_dim: int,
        new_shard_dim: int,
        split_factor: int,
        local_rank: int,
    ) -> torch.Tensor: ...
    def _to_new_shard_dim(
        self,
        local_tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        current_logical_shape: list[int],
        new_shard_dim: int,
    ) -> torch.Tensor: ...
    _symbolic_split_factor: SymInt
def _is_shard_like(p: Placement) -> TypeGuard[Shard | _StridedShard]: ...
class Replicate(torch._C._distributed.Replicate):
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __fx_repr__(self) -> tuple[str, dict[Any, Any]]: ...
    def __str__(self) -> str: ...
    @classmethod
    def _make_replicate_tensor(
        cls,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        src_data_rank: int | None = 0,
    ) -> torch.Tensor: ...
    def _replicate_tensor(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        src_data_rank: int | None = 0,
    ) -> torch.Tensor: ...
class Partial(torch._C._distributed.Partial):
    LINEAR_REDUCE_OPS: tuple[str, ...] = ('sum', 'avg')
    ALL_REDUCE_OPS: tuple[str, ...] = ('sum', 'avg', 'min', 'max', 'product')
    def _reduce_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
    ) -> torch.Tensor: ...
    def _reduce_shard_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        shard_spec: Placement,
    ) -> torch.Tensor: ...
    def _partition_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
    ) -> torch.Tensor: ...
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __fx_repr__(self) -> tuple[str, dict[Any, Any]]: ...
    def __str__(self) -> str: ...
_Partial = Partial
@dataclass(frozen=True)
class _MaskPartial(Partial):
    mask_buffer: MaskBuffer = field(default_factory=MaskBuffer)
    offset_shape: torch.Size | None = None
    offset_dim: int = 0
    def __init__(
        self,
        reduce_op: Any = None,
        mask_buffer: Any = None,
        offset_shape: Any = None,
        offset_dim: Any = 0,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    @staticmethod
    @maybe_run_for_local_tensor
    def _mask_tensor(
        tensor: torch.Tensor,
        local_offset_on_dim: IntLikeType,
        local_shard_size: IntLikeType,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _partition_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
    ) -> torch.Tensor: ...
    def _reduce_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
    ) -> torch.Tensor: ...
    def _reduce_shard_value(
        self,
        tensor: torch.Tensor,
        mesh: DeviceMesh,
        mesh_dim: int,
        shard_spec: Placement,
    ) -> torch.Tensor: ...
    def __eq__(self, other: object) -> bool: ...
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    def __fx_repr__(self) -> tuple[str, dict[Any, Any]]: ...
def _register_placements_as_opaque() -> None: ...
__all__ = ['Placement', 'Shard', 'Replicate', 'Partial']
