# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from dataclasses import dataclass
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.eplb.eplb_communicator import EplbCommunicator
from vllm.distributed.eplb.eplb_utils import CpuGpuEvent
from vllm.distributed.eplb.migration_scheduler import MigrationFlow
from vllm.triton_utils import tl, triton
logger: _VllmLogger
@dataclass(slots=True)
class TransferMetadata:
    is_unchanged: np.ndarray
    is_received_locally: np.ndarray
    recv_primary_mask: np.ndarray
    recv_count: int
    recv_expert_ids: np.ndarray
    recv_dst_rows: np.ndarray
@dataclass(slots=True)
class AsyncEplbLayerResult:
    layer_idx: int
    new_physical_to_logical_map: torch.Tensor
    transfer_metadata: TransferMetadata
    consumed_event: CpuGpuEvent
def get_ep_ranks_with_experts_batch(
    expert_ids: np.ndarray,
    num_local_experts: int,
    old_indices: np.ndarray,
    new_indices: np.ndarray,
) -> tuple[dict[int, list[int]], dict[int, list[int]]]: ...
def _first_rows(local_expert_ids: np.ndarray) -> dict[int, int]: ...
def _recv_masks(
    old_local_expert_ids: np.ndarray,
    new_local_expert_ids: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]: ...
def _remote_recv_rows(
    old_local_expert_ids: np.ndarray,
    new_local_expert_ids: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]: ...
def _execute_migration_batch(
    batch: list[MigrationFlow],
    old_indices: np.ndarray,
    old_rows: dict[int, int],
    new_rows: dict[int, int],
    ep_rank: int,
    expert_weights: Sequence[torch.Tensor],
    expert_weights_buffers: Sequence[torch.Tensor],
    communicator: EplbCommunicator,
    layer_idx: int,
    recv_rows: list[dict[int, int]] | None,
) -> None: ...
def _execute_migration_batches(
    num_local_experts: int,
    old_indices: np.ndarray,
    new_indices: np.ndarray,
    ep_rank: int,
    expert_weights: Sequence[torch.Tensor],
    expert_weights_buffers: Sequence[torch.Tensor],
    communicator: EplbCommunicator,
    layer_idx: int,
    batches: list[list[MigrationFlow]] | None = None,
) -> None: ...
def _get_migration_row(
    rows: dict[int, int],
    expert_id: int,
    flow: MigrationFlow,
    ep_rank: int,
    mapping_name: str,
) -> int: ...
def move_to_buffer(
    num_local_experts: int,
    old_indices: np.ndarray,
    new_indices: np.ndarray,
    expert_weights: Sequence[torch.Tensor],
    expert_weights_buffers: Sequence[torch.Tensor],
    stream: torch.Stream | None,
    ep_rank: int,
    communicator: EplbCommunicator,
    layer_idx: int = 0,
    enable_migration_batching: bool = False,
    migration_batches: list[list[MigrationFlow]] | None = None,
) -> TransferMetadata: ...
def move_from_buffer(
    expert_weights: Sequence[torch.Tensor],
    expert_weights_buffers: list[torch.Tensor],
    transfer_metadata: TransferMetadata,
    new_indices: np.ndarray,
    ep_rank: int,
) -> None: ...
@triton.jit(do_not_specialize=['num_rows'])
def _copy_rows_kernel(
    dst_ptr: Any,
    src_ptr: Any,
    rows_ptr: Any,
    num_rows: Any,
    row_len: Any,
    BLOCK: tl.constexpr,
) -> None: ...
def copy_rows(
    dst: Sequence[torch.Tensor],
    dst_rows: list[int],
    src: Sequence[torch.Tensor],
    src_rows: list[int],
) -> None: ...
def transfer_layer(
    old_layer_indices: torch.Tensor,
    new_layer_indices: torch.Tensor,
    expert_weights: Sequence[torch.Tensor],
    expert_weights_buffer: Sequence[torch.Tensor],
    ep_group: ProcessGroup,
    communicator: EplbCommunicator,
    is_profile: bool = False,
    stream: torch.Stream | None = None,
    rank_mapping: dict[int, int] | None = None,
    layer_idx: int = 0,
    enable_migration_batching: bool = False,
    migration_batches: list[list[MigrationFlow]] | None = None,
) -> TransferMetadata: ...
def rearrange_expert_weights_inplace(
    old_global_expert_indices: torch.Tensor,
    new_global_expert_indices: torch.Tensor,
    expert_weights: Sequence[Sequence[torch.Tensor]],
    expert_buffer: Sequence[torch.Tensor],
    ep_group: ProcessGroup,
    communicator: EplbCommunicator,
    is_profile: bool = False,
    rank_mapping: dict[int, int] | None = None,
) -> None: ...
def _map_old_expert_indices_with_rank_mapping(
    old_global_expert_indices: torch.Tensor,
    rank_mapping: dict[int, int],
    new_ep_size: int,
) -> torch.Tensor: ...
def _map_new_expert_indices_with_rank_mapping(
    new_global_expert_indices: torch.Tensor,
    rank_mapping: dict[int, int],
) -> torch.Tensor: ...
__all__ = ['transfer_layer', 'move_from_buffer', 'TransferMetadata']
