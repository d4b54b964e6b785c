# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.v1.core.block_pool import BlockPool
from vllm.v1.core.single_type_kv_cache_manager import SingleTypeKVCacheManager
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
import numpy as np
from vllm.config import VllmConfig
from vllm.distributed.kv_events import ExternalBlockHash
from vllm.v1.core.kv_cache_manager import KVCacheManager
from vllm.v1.core.kv_cache_utils import BlockHash, KVCacheBlock
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.request import Request
def retained_objects(
    vllm_config: VllmConfig,
    kv_cache_config: KVCacheConfig,
) -> tuple[int, int]: ...
@dataclass(slots=True)
class PackedBlockHashes:
    data: bytes
    item_size: int
    def __iter__(self) -> Iterator[bytes]: ...
@dataclass(slots=True)
class AuxOutputConnectorMetadata:
    generation: int
    requests: dict[str, int]
    block_hashes: dict[str, PackedBlockHashes]
    finished_requests: tuple[str, ...]
    retained_block_hashes: PackedBlockHashes | None = None
    released_block_hashes: PackedBlockHashes | None = None
@dataclass(slots=True)
class AuxRequestOutput:
    token_start: int
    rows: np.ndarray
class AuxOutputSchedulerConnector:
    def __init__(self, kv_cache_manager: KVCacheManager, num_objects: int) -> None: ...
    def build_connector_meta(
        self,
        scheduler_output: SchedulerOutput,
        requests: dict[str, Request],
    ) -> AuxOutputConnectorMetadata: ...
    @staticmethod
    def _emit_start(request: Request) -> int: ...
    def max_cache_hit(self, request: Request) -> int: ...
    def cap_external_hit(self, request: Request, num_local: int, num_external: int) -> int: ...
    def request_loading(self, request: Request, num_tokens: int) -> None: ...
    def _release_unheld(self) -> None: ...
    def _gpu_cached(self, block_hash: BlockHash) -> list[KVCacheBlock] | None: ...
    def _kv_blocks(
        self,
        hashes: Sequence[BlockHash],
    ) -> Iterator[tuple[ExternalBlockHash, Sequence[BlockHash]]]: ...
    def take_output(
        self,
        request: Request,
        output: dict[str, AuxRequestOutput] | None,
    ) -> np.ndarray | None: ...
    def request_finished(self, request: Request) -> None: ...
    @staticmethod
    def _pack_hashes(hashes: Sequence[bytes]) -> PackedBlockHashes | None: ...
    def _take_new_hashes(
        self,
        request: Request,
        num_computed_tokens: int,
    ) -> PackedBlockHashes | None: ...
    def reset(self) -> None: ...
    _sent_hash_counts: dict[str, int]
    _finished_requests: dict[str, PackedBlockHashes | None]
    _generation: int
    _group_id: Any | int
    _block_pool: BlockPool
    _manager: SingleTypeKVCacheManager
    _block_size: int
    _hash_block_size: int
    _kv_cached: OrderedDict[ExternalBlockHash, Sequence[BlockHash]]
    _loading: dict[str, set[ExternalBlockHash]]
    _rowless: dict[ExternalBlockHash, BlockHash]
    _computed_from: dict[str, int]
    _capacity: int
    _retained_hashes: list[bytes]
    _released_hashes: list[bytes]
