# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.cuda.graphs import CUDAGraph  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import CUDAGraphMode, VllmConfig
from vllm.v1.attention.backends.mla.sparse_indexer import DeepseekV41SparseIndexerMetadataBuilder
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.v1.worker.utils import AttentionGroup
logger: _VllmLogger
@cache
def _recordable_builders() -> frozenset[type]: ...
_BLOCK_TABLE_READERS: frozenset[type[DeepseekV41SparseIndexerMetadataBuilder]]
GraphKey = tuple[int, int, int, int]
Branch = list[tuple[int, AttentionGroup]]
BuildFn = Callable[[list[list[AttentionGroup]]], dict[str, Any]]
class AttnMetadataCudaGraphs:
    def __init__(self, vllm_config: VllmConfig, decode_query_len: int) -> None: ...
    @staticmethod
    def key(input_batch: InputBatch, cudagraph_mode: CUDAGraphMode) -> GraphKey | None: ...
    def capture_keys(self) -> list[GraphKey]: ...
    def can_record(self, attn_groups: list[list[AttentionGroup]]) -> bool: ...
    def capture(
        self,
        key: GraphKey,
        attn_groups: list[list[AttentionGroup]],
        block_tables: Sequence[torch.Tensor],
        build_fn: BuildFn,
    ) -> dict[str, Any]: ...
    def replay(self, key: GraphKey) -> dict[str, Any] | None: ...
    def _forked_build(
        self,
        attn_groups: list[list[AttentionGroup]],
        block_tables: Sequence[torch.Tensor],
        build_fn: BuildFn,
    ) -> dict[str, Any]: ...
    def release(self) -> None: ...
    _vllm_config: VllmConfig
    _decode_query_len: int
    _graphs: dict[GraphKey, tuple[CUDAGraph, dict[str, Any]]]
    _side_streams: list[Stream]
    _recordable: bool | None
