# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from threading import Condition
from torch._C import device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, ClassVar
from typing_extensions import Self
import ray  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.weight_transfer.base import (
    ParamMeta,
    TrainerInitInfo,
    TrainerWeightTransferEngine,
    VLLMWeightSyncClient,
    WeightSource,
)
from vllm.distributed.weight_transfer.sharded_rdt_common import StagingDevice
logger: _VllmLogger
DEFAULT_GATHER_LOOKAHEAD: int
DEFAULT_STALL_TIMEOUT_S: float
_STALL_POLL_S: float
_EXPORT_RING_MAX_BYTES: int
PRODUCE_METHOD_NAME: str
@dataclass(slots=True)
class _SharedPack:
    group: int
    slot: int
    arrived: set[int] = field(default_factory=set)
    blob: Any = None
    packing: bool = False
    done: bool = False
    error: BaseException | None = None
@dataclass
class ShardedRDTTrainerInitInfo(TrainerInitInfo):
    backend: ClassVar[str] = 'sharded_rdt'
    num_consumers: int
    workers_per_replica: int = 0
    trainer_actor_namespace: str | None = None
    num_rdt_buffers: int = 2
    buffer_presize_gb: float = 0.0
    gather_lookahead: int = ...
    stall_timeout_s: float = ...
    staging_device: StagingDevice = 'gpu'
    stages_in_flight: int = 1
    def __post_init__(self) -> None: ...
class _RDTProducerServer:
    def __init__(
        self,
        *,
        num_rdt_buffers: int,
        buffer_presize_gb: float,
        gather_lookahead: int,
        served_names: list[str] | None = None,
        stall_timeout_s: float = ...,
        workers_per_replica: int = 0,
    ) -> None: ...
    def ping(self) -> int: ...
    def _note_progress_locked(self) -> None: ...
    def _wait_for(self, blocked: Callable[[], bool], what: str) -> None: ...
    def warmup_nixl(self) -> None: ...
    def begin_sync(
        self,
        live_count: int,
        live_consumer_ids: list[Any] | None = None,
        sync_idx: int | None = None,
    ) -> None: ...
    def _release_group_locked(self, group_idx: int) -> None: ...
    def publish_group(self, group_idx: int, entries: tuple[Any, ...]) -> None: ...
    def wait_freed(self) -> list[int]: ...
    def end_sync(self) -> list[int]: ...
    def set_gather_error(self, message: str) -> None: ...
    def free_group(self, group_idx: int, sync_idx: int | None = None) -> None: ...
    def _new_serve_buffer(self, nbytes: int) -> torch.Tensor: ...
    def reserve_serve_buffer(
        self,
        consumer_id: int,
        nbytes: int,
        plan_digest: str | None = None,
    ) -> None: ...
    def _share_group(self, consumer_id: int) -> int: ...
    def _sharers_of(self, sg: int) -> frozenset[Any]: ...
    def _join_share_group(self, consumer_id: int, seq: int) -> tuple[Any, ...]: ...
    def _await_shared_pack(self, gen: _SharedPack) -> torch.Tensor: ...
    def _serve_slot(self, sg: int, idx: int, need: int) -> torch.Tensor: ...
    def _fail_shared_pack(self, gen: _SharedPack, exc: BaseException) -> None: ...
    @ray.method(tensor_transport='nixl')
    def rdt_produce_weights_batched(
        self,
        specs: list[Any],
        consumer_id: int = 0,
        seq: int = -1,
    ) -> list[Any]: ...
    def _pack_shared(self, gen: _SharedPack, specs: list[Any]) -> torch.Tensor: ...
    def shutdown(self) -> None: ...
    _device_index: int
    _cache: dict[str, Tensor]
    _cache_cond: Condition
    _gather_error: BaseException | None
    _stall_timeout: float
    _last_progress: float
    _served_names: set[str] | None
    _live_count: int
    _free_counts: dict[int, int]
    _sync_idx: int
    _early_free_counts: dict[int, dict[int, int]]
    _group_names: dict[int, list[str]]
    _lookahead: int
    _inflight_groups: list[int]
    _freed_pending: list[int]
    _nring: int
    _serve_rings: dict[int, list[Tensor | None]]
    _serve_lock: LockType
    _reg_lock: LockType
    _buffer_presize: int
    _serve_device: device
    _share_width: int
    _live_ids: set[int] | None
    _sharing_active: bool
    _sharers: dict[int, frozenset[Any]]
    _gens: dict[int, dict[Any, Any]]
    _plan_digests: dict[int, dict[int, str]]
    _pack_dsts: dict[tuple[Any, ...], tuple[int, list[Tensor]]]
    _base_cache: dict[tuple[Any, ...], Tensor]
    _nixl_warmup_buf: Tensor
class ShardedRDTTrainerWeightTransferEngine(TrainerWeightTransferEngine[ShardedRDTTrainerInitInfo]):
    init_info_cls = ShardedRDTTrainerInitInfo
    def __init__(
        self,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource,
        is_sender: bool = True,
        init_info: ShardedRDTTrainerInitInfo,
    ) -> None: ...
    def _rpc(self, method: str, *args: Any) -> Any: ...
    @staticmethod
    def _contig_stride(shape: Any) -> tuple[Any, ...]: ...
    def _pack_group_for_export(self, held: list[Any], slot_idx: int) -> tuple[Any, ...]: ...
    def _publish_async(self, group_idx: int, entries: Any) -> Any: ...
    def _await_publish(self, ref: Any) -> None: ...
    @classmethod
    def trainer_init(
        cls,
        init_info: ShardedRDTTrainerInitInfo,
        *,
        client: VLLMWeightSyncClient,
        source: WeightSource | None = None,
    ) -> Self: ...
    def get_worker_init_payload(self) -> dict[Any, Any]: ...
    def _world_and_rank(self) -> tuple[int, int]: ...
    def _resolve_ownership(self, world: int, rank: int) -> None: ...
    def _meta_digest(self) -> str: ...
    def _all_gather_server_names(self, world: int, rank: int) -> list[str]: ...
    def _spawn_server(self, served_names: list[str]) -> None: ...
    def _build_worker_init_info(self, server_names: list[str]) -> Any: ...
    def send_weights(self, live_consumer_ids: Collection[int] | None = None) -> None: ...
    def _send_weights_inner(self, live_count: int, live_ids: list[int]) -> None: ...
    def _run_gather_loop(
        self,
        update_future: Any,
        live_count: int,
        live_ids: list[int] | None = None,
    ) -> None: ...
    def _iter_owned_groups(self) -> Iterator[tuple[list[str], list[torch.Tensor]]]: ...
    def _drop_inflight(self, freed_keys: list[Any]) -> None: ...
    def shutdown(self) -> None: ...
    _init_info: ShardedRDTTrainerInitInfo
    _server: Any
    _server_name: str | None
    _meta: list[ParamMeta]
    _groups: list[list[str]]
    _owner_sets: list[list[int]]
    _name_owner_class: list[int]
    _owned_idx: list[int]
    _owned_names: set[str]
    _inflight: dict[int, dict[str, Tensor]]
    _export_ring: list[Tensor | None]
    _export_ring_args: list[tuple[Any, ...] | None]
    _slot_of_group: dict[int, int]
    _free_slots: list[int]
    _server_names: list[str] | None
    _sync_idx: int
