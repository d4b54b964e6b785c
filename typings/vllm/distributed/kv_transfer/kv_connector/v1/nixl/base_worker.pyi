# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import RLock
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from queue import Queue
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config.kv_transfer import KVTransferConfig
from vllm.config.model import ModelConfig
from vllm.logger import _VllmLogger
from vllm.v1.attention.backend import AttentionBackend
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.kv_transfer.kv_connector.utils import (
    BlockIds,
    EngineId,
    EngineTransferInfo,
    TransferTopology,
)
from vllm.distributed.kv_transfer.kv_connector.v1.base import (
    CopyBlocksOp,
    KVConnectorTransferResults,
)
from vllm.distributed.kv_transfer.kv_connector.v1.metrics import KVConnectorStats
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.metadata import (
    NixlAgentMetadata,
    NixlConnectorMetadata,
    NixlHandshakePayload,
    ReqId,
    ReqMeta,
)
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.stats import NixlKVConnectorStats
from vllm.distributed.kv_transfer.kv_connector.v1.nixl.tp_mapping import TPMapping
from vllm.distributed.kv_transfer.kv_connector.v1.ssm_conv_transfer_utils import MambaConvSplitInfo
from vllm.v1.kv_cache_interface import KVCacheSpec
from vllm.config import VllmConfig
from vllm.v1.kv_cache_interface import KVCacheConfig
logger: _VllmLogger
_SHARED_REGION_GROUP_ID: int
_INVALID_PEER_MIN_BACKOFF_S: float
_INVALID_PEER_MAX_BACKOFF_S: float
_MAX_HYBRID_BLOCK_SPLIT: int
def _region_sort_key(layer_name: str) -> tuple[tuple[int, int | str], ...]: ...
def _share_storage_and_block_stride(caches: list[torch.Tensor]) -> bool: ...
def _splits_kernel_rows(
    layer_name: str,
    cache: torch.Tensor,
    num_blocks: int,
    physical_page_size: int,
) -> bool: ...
_KV_BLOCKS_EXPIRY_SAFETY_MARGIN: float
@dataclass(slots=True)
class _RegionPairs:
    remote: list[int]
    local: list[int]
    group: list[int]
    remote_regions: list[int]
    partner: list[int]
    groups_match: bool = True
    remote_ssm_regions: list[int] | None = None
    remote_ple_region: int | None = None
@dataclass(slots=True)
class _RemoteStage:
    pp_rank: int
    pairs: _RegionPairs
    layers: list[str]
    region_num_blocks: list[int]
    region_group_ids: list[int]
    xfer_side_handles: dict[int, int] = field(default_factory=dict)
class NixlBaseConnectorWorker:
    _TRANSFER_MODE: str = 'pull'
    _DEFAULT_NUM_THREADS: int = 4
    _supports_pp_hma: bool = ...
    def _compute_desc_ids(
        self,
        block_ids: BlockIds,
        dst_num_blocks: int,
        block_size_ratio: float | None,
        physical_blocks_per_logical: int,
        pairs: tuple[Sequence[int], Sequence[int]],
        region_num_blocks: list[int] | None = None,
        ssm_regions: Sequence[int] | None = None,
    ) -> np.ndarray: ...
    def _build_local_splits_from_plan(
        self,
        plan: TPMapping,
        src_blocks_data: np.ndarray,
        num_fa_descs: int,
        block_size_ratio: int = 1,
    ) -> Iterator[np.ndarray]: ...
    def _needs_split_local_xfer_handles(self, tp_ratio: int, plan: TPMapping) -> bool: ...
    def _fa_desc_replicated(
        self,
        desc_starts: np.ndarray,
        num_fa_descs: int,
        block_size_ratio: int = 1,
    ) -> np.ndarray: ...
    def _is_region_replicated(self, region_idx: int) -> bool: ...
    def _resolve_head_sharded_draft_kv_heads(self) -> int | None: ...
    def _get_head_sharded_draft_regions(self) -> set[int]: ...
    def _compat_backend_name(self) -> str: ...
    def _set_region_layers(self, region_layers: list[list[str]]) -> None: ...
    @staticmethod
    def _expand_remote_packed_rows(nixl_agent_meta: NixlAgentMetadata) -> None: ...
    def _pair_regions(
        self,
        nixl_agent_meta: NixlAgentMetadata,
        remote_pp_stage: bool = False,
    ) -> _RegionPairs: ...
    def _pair_ssm_regions(self, pairs: _RegionPairs, engine_id: EngineId) -> None: ...
    @staticmethod
    def _select_remote_regions(
        nixl_agent_meta: NixlAgentMetadata,
        remote_regions: Sequence[int],
    ) -> None: ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        engine_id: str,
        kv_cache_config: KVCacheConfig,
    ) -> None: ...
    def _validate_remote_parallel_config(self, agent_metadata: NixlAgentMetadata) -> None: ...
    def _sync_block_size_with_kernel(self) -> None: ...
    def _validate_csa_linear_tp_layout(self, remote_tp_size: int) -> None: ...
    def _nixl_handshake(
        self,
        host: str,
        port: int,
        remote_tp_size: int,
        expected_engine_id: str,
        remote_dcp_size: int = 1,
        remote_pp_size: int = 1,
        notif_agents_only: bool = False,
    ) -> tuple[dict[tuple[int, int], str], float]: ...
    def _add_notif_only_remote_agent(
        self,
        metadata: NixlAgentMetadata,
        remote_tp_size: int,
        remote_dcp_size: int = 1,
    ) -> str: ...
    def initialize_host_xfer_buffer(self, kv_caches: dict[str, torch.Tensor]) -> None: ...
    def set_host_xfer_buffer_ops(self, copy_operation: CopyBlocksOp) -> None: ...
    def _log_failure(
        self,
        failure_type: str,
        req_id: str | None,
        msg: str = '',
        error: BaseException | None = None,
        meta: ReqMeta | None = None,
        **extra_context: Any,
    ) -> None: ...
    def _ensure_handshake(
        self,
        engine_id: EngineId,
        host: str,
        port: int,
        tp_size: int,
        dcp_size: int = 1,
        pp_size: int = 1,
        notif_agents_only: bool = False,
    ) -> Future[tuple[dict[tuple[int, int], str], float]] | None: ...
    def _background_nixl_handshake(
        self,
        req_id: str,
        remote_engine_id: EngineId,
        meta: ReqMeta,
    ) -> None: ...
    def register_kv_caches(self, kv_caches: dict[str, torch.Tensor]) -> None: ...
    def _ple_page_len(self) -> int: ...
    def unregister_kv_caches(self) -> None: ...
    def restore_kv_caches(self) -> None: ...
    def _build_mamba_local(self, base_addresses: list[int]) -> np.ndarray: ...
    def _build_mamba_remote(
        self,
        nixl_agent_meta: NixlAgentMetadata,
        tp_ratio: int,
        transfer_info: EngineTransferInfo,
        pairs: _RegionPairs,
    ) -> np.ndarray: ...
    @staticmethod
    def _pack_strided_descs(strided_descs: list[tuple[int, int, int, int, int]]) -> np.ndarray: ...
    @staticmethod
    def _block_strided_descs(
        base_addr: int,
        block_len: int,
        block_stride: int,
        num_blocks: int,
        block_size_ratio: int,
        device_id: int,
    ) -> np.ndarray: ...
    @staticmethod
    def _strided_desc_starts(strided_descs: np.ndarray) -> np.ndarray: ...
    def _build_fa_local(self, base_addresses: list[int], block_size_ratio: int) -> np.ndarray: ...
    def _build_fa_remote(
        self,
        plan: TPMapping,
        nixl_agent_meta: NixlAgentMetadata,
        block_size_ratio: int,
        local_region_ids: Sequence[int] | None = None,
    ) -> np.ndarray: ...
    def register_local_xfer_handler(self, block_size: int) -> tuple[int, np.ndarray]: ...
    def _split_remote_blocks(self, meta: NixlAgentMetadata) -> None: ...
    def add_remote_agent(
        self,
        nixl_agent_meta: NixlAgentMetadata,
        remote_tp_rank: int = 0,
        remote_tp_size: int = 1,
        remote_dcp_size: int = 1,
        remote_pp_rank: int = 0,
        remote_pp_size: int = 1,
    ) -> str: ...
    def _add_remote_stage(
        self,
        nixl_agent_meta: NixlAgentMetadata,
        pairs: _RegionPairs,
        pp_rank: int,
        pp_size: int,
    ) -> _RemoteStage: ...
    def _single_remote_stage(self, engine_id: EngineId) -> _RemoteStage: ...
    def _check_remote_pp_supported(self, nixl_agent_meta: NixlAgentMetadata) -> None: ...
    def _validate_remote_agent_handshake(
        self,
        nixl_agent_meta: NixlAgentMetadata,
        remote_tp_size: int,
        remote_dcp_size: int = 1,
        local_region_ids: Sequence[int] | None = None,
    ) -> None: ...
    def sync_recved_kv_to_device(self, req_id: str, meta: ReqMeta) -> None: ...
    def save_kv_to_host(self, metadata: NixlConnectorMetadata) -> None: ...
    def post_process_device_kv_on_receive(
        self,
        block_size_ratio: int,
        block_ids_list: list[tuple[int, list[int], range]],
        convert: bool = True,
    ) -> None: ...
    def post_process_device_kv_on_receive_heterogeneous_attn(
        self,
        block_ids: list[int],
    ) -> None: ...
    def _leaves_dram_xfer_to_host_leader(self) -> bool: ...
    def _zero_region_blocks(self, block_ids: BlockIds) -> None: ...
    def get_transfer_results(self) -> KVConnectorTransferResults: ...
    def get_finished(self) -> tuple[set[str], set[str]]: ...
    def _sync_device_after_direct_recv(self, done_recving: set[str]) -> None: ...
    def _get_new_notifs(self) -> set[str]: ...
    def _get_lease_lapsed_recvs(self, done_recving: set[ReqId]) -> set[ReqId]: ...
    def _step_housekeeping(self) -> None: ...
    def _reap_expired_send_leases(self, done_sending: set[str]) -> None: ...
    def _has_inflight_send(self, req_id: str) -> bool: ...
    def _handle_heartbeat(self, payload: str) -> None: ...
    def _pop_done_transfers(self, transfers: dict[str, list[int]]) -> tuple[set[str], set[str]]: ...
    def _try_release_xfer_handle(self, req_id: str, handle: int) -> bool: ...
    def _handle_failed_transfer(
        self,
        req_id: str,
        handle: int | None,
        failed_req_ids: set[str] | None = None,
        record_failed_transfer: bool = True,
        error: BaseException | None = None,
    ) -> bool: ...
    def _send_pending_recv_notifs(self, req_id: str) -> None: ...
    def _send_heartbeats(self, metadata: NixlConnectorMetadata) -> None: ...
    def _record_heartbeat_sent(
        self,
        key: tuple[EngineId, str],
        now: float,
        deadline: float,
        extension: int,
    ) -> None: ...
    def get_mapped_blocks(self, block_ids: np.ndarray, block_size_ratio: int) -> np.ndarray: ...
    def _map_block_ids_for_block_size_ratio(
        self,
        local_block_ids: BlockIds,
        remote_block_ids: BlockIds,
        block_size_ratio: int,
    ) -> tuple[BlockIds, BlockIds]: ...
    def _pair_blocks_by_last_token(
        self,
        local_block_ids: BlockIds,
        remote_block_ids: BlockIds,
        num_tokens: int,
        block_size_ratio: int,
        remote_physical_per_logical: int,
    ) -> tuple[BlockIds, BlockIds, list[range]]: ...
    def _logical_to_kernel_block_ids(self, block_ids: BlockIds, ratio: int) -> BlockIds: ...
    def _apply_dcp_prefix_caching(
        self,
        local_ids: list[int],
        remote_ids: list[int],
        remote_rank: int,
        local_dcp_size: int,
        local_dcp_rank: int,
        remote_dcp_size: int,
        local_num_computed_blocks: int,
        num_remote_blocks: int | None = None,
    ) -> tuple[list[int], list[int]]: ...
    @staticmethod
    def _block_ids_by_region(block_ids: BlockIds, region_group_ids: list[int]) -> BlockIds: ...
    def _apply_prefix_caching_by_region(
        self,
        decode_block_ids: BlockIds,
        prefill_block_ids: BlockIds,
        *,
        num_computed_blocks: list[int] | None = None,
        num_remote_blocks: int | None = None,
        remote_rank: int = 0,
        remote_dcp_size: int = 1,
    ) -> tuple[BlockIds, BlockIds]: ...
    def _apply_prefix_caching(
        self,
        decode_block_ids: BlockIds,
        prefill_block_ids: BlockIds,
        decode_physical_per_logical: int,
        prefill_physical_per_logical: int,
    ) -> tuple[BlockIds, BlockIds]: ...
    def get_kv_connector_stats(self) -> KVConnectorStats | None: ...
    def get_block_ids_with_load_errors(self) -> set[int]: ...
    def _evict_stale_engines(self) -> None: ...
    def _engines_with_inflight_transfers(self) -> set[EngineId]: ...
    def _track_remote_engine_replacement(
        self,
        engine_id: EngineId,
        host: str,
        port: int,
    ) -> None: ...
    def _cleanup_remote_engines(self) -> None: ...
    def _mark_remote_engine_invalid(self, engine_id: EngineId, now: float) -> None: ...
    def _cleanup_remote_engine(self, engine_id: EngineId, *, log_eviction: bool = True) -> None: ...
    def __del__(self) -> None: ...
    def _release_local_xfer_handles(self) -> None: ...
    def _finish_shutdown(self) -> None: ...
    def shutdown(self) -> None: ...
    region_members: list[list[str]]
    _regions_by_layer: dict[str, list[int]]
    vllm_config: VllmConfig
    kv_transfer_config: KVTransferConfig
    nixl_backends: Any
    _lease_extension: int
    _lease_safety_margin: float
    _bidirectional_kv_xfer_enabled: bool
    kv_cache_config: KVCacheConfig
    block_size: int
    _layer_specs: dict[str, KVCacheSpec]
    _is_hma_required: bool
    _report_invalid_block_ids: bool
    _conv_decomp: MambaConvSplitInfo | None
    _has_mamba: bool
    _is_csa_linear: bool
    _ple_group_index: int | None
    _mamba_ssm_size: tuple[int, int]
    nixl_wrapper: Any
    _remote_agents: dict[str, dict[tuple[int, int], str]]
    _failed_remote_engines: set[str]
    _disconnected_remote_engines: set[str]
    _invalid_remote_engines: set[str]
    _invalid_engine_backoff: dict[str, tuple[float, float]]
    _engine_clock_offset: dict[str, float]
    _remote_leases: dict[tuple[str, str], float]
    engine_id: str
    tp_rank: int
    world_size: int
    pcp_size: int
    dcp_size: int
    pcp_rank: int
    pcp_dcp_sharded: bool
    transfer_tp_size: int
    transfer_tp_rank: int
    dcp_rank: int
    num_blocks: int
    enable_permute_local_kv: bool
    enable_heterogeneous_attn_post_process: bool
    device_type: str
    kv_buffer_device: str
    device_kv_caches: dict[str, Tensor]
    host_xfer_buffers: dict[str, Tensor]
    use_host_buffer: bool
    nixl_memory_type: str
    copy_blocks: CopyBlocksOp | None
    device_id: int
    kv_caches_base_addr: defaultdict[str, dict[int, list[int]]]
    num_regions: int
    region_mem_types: list[str]
    region_group_ids: list[int]
    region_names: list[str]
    region_num_blocks: list[int]
    _mixed_mem_types: bool
    _skip_dram_xfer: bool
    _desc_is_dram_by_block_size: dict[int, ndarray[_AnyShape, dtype[Any]]]
    _desc_pos_by_block_size: dict[int, ndarray[_AnyShape, dtype[Any]]]
    _dram_src_handles_by_block_size: dict[int, int | None]
    pp_size: int
    _hb_handshake_notif_only: bool
    src_xfer_handles_by_block_size: dict[int, int]
    src_blocks_data_by_block_size: dict[int, ndarray[_AnyShape, dtype[Any]]]
    src_xfer_handles_by_tp_ratio: dict[tuple[int, int], list[int]]
    _dram_src_handles_by_tp_ratio: dict[tuple[int, int], list[int | None]]
    dst_num_blocks: dict[str, int]
    _remote_stages: dict[str, dict[int, _RemoteStage]]
    _registered_descs: list[Any]
    _kv_unregistered: bool
    _recving_metadata: dict[str, ReqMeta]
    _recving_transfers: defaultdict[str, list[int]]
    _reqs_to_send: dict[str, float]
    _replicated_pcp_done_sending: set[str]
    _expired_send_reqs: set[str]
    _reqs_to_process: set[str]
    _invalid_block_ids: Queue[set[int]]
    _failed_recv_reqs: Queue[str]
    _recv_failures: set[str]
    _pending_recv_notifs: dict[str, list[tuple[str, bytes]]]
    xfer_handshake_metadata: NixlHandshakePayload | None
    _handshake_initiation_executor: ThreadPoolExecutor
    _ready_requests: Queue[tuple[str, ReqMeta]]
    _handshake_futures: dict[str, Future[tuple[dict[tuple[int, int], str], float]]]
    _handshake_lock: RLock
    _engine_last_active: dict[str, float]
    _engine_ttl: float
    _engine_by_address: dict[tuple[str, int], str]
    model_config: ModelConfig
    use_mla: bool
    attn_backends: list[type[AttentionBackend]]
    backend_name: str
    kv_cache_layout: str
    host_buffer_kv_cache_layout: str
    compat_hash: str | None
    transfer_topo: TransferTopology | None
    consumer_notification_counts_by_req: defaultdict[str, int]
    expected_consumer_notifications_by_req: dict[str, int]
    xfer_stats: NixlKVConnectorStats
    _physical_blocks_per_logical_kv_block: int
    _group_spec_types: tuple[type[KVCacheSpec], ...]
    _dcp_replicated_groups: set[int]
    _region_is_mla: list[bool]
    _head_sharded_draft_regions: set[int]
    _ssm_region_indices: list[int]
    _group_region_indices: list[list[int] | None]
    _ple_region_index: int | None
    _splits_padded_kernel_rows: bool
    _ple_block_len: int | None
    block_len_per_layer: list[int]
    block_stride_per_layer: list[int]
    _has_packed_cache: bool
    _packed_member_layouts: dict[str, tuple[int, int]]
    tp_mappings: dict[str, TPMapping]
    _head_sharded_draft_kv_heads: int | None
    draft_tp_mappings: dict[str, TPMapping]
    enforce_compat_hash: Any
    _logical_num_blocks: int
    num_descs: int
    src_blocks_data: ndarray[_AnyShape, dtype[Any]]
