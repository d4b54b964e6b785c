# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl.all_gather import LamportAllGather
from vllm.models.deepseek_v41.nvidia.specialized_decode.boundary.all_reduce import BoundaryAllReduce
from vllm.models.deepseek_v41.nvidia.specialized_decode.boundary.publishing_gemm import (
    PublishingMxfp8Linear,
)
from vllm.models.deepseek_v41.nvidia.specialized_decode.embedding.replicated import (
    ReplicatedEmbedding,
)
from typing import NamedTuple, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.models.deepseek_v41.common.engram import Engram
from vllm.sequence import IntermediateTensors
from vllm.models.deepseek_v41.nvidia.flashinfer_sparse import DeepseekV4FlashInferMLAAttention
from vllm.models.deepseek_v41.nvidia.specialized_decode import DecodeConfig
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.indexer import CandidateOverlap
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.sparse_mla import (
    SparseIndexTables,
    SparseMlaDecode,
)
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.step import AttentionStep
from vllm.models.deepseek_v41.nvidia.specialized_decode.boundary.boundary import Boundaries
from vllm.models.deepseek_v41.nvidia.specialized_decode.engram.prefetch import EngramPrefetch
from vllm.models.deepseek_v41.nvidia.specialized_decode.moe.step import MoEStep
from vllm.models.deepseek_v41.nvidia.dspark import DSparkDeepseekV4Model
from vllm.models.deepseek_v41.nvidia.model import DeepseekV4DecoderLayer, DeepseekV4Model
from vllm.models.deepseek_v41.nvidia.specialized_decode.runtime.draft import DraftDecode
DecodeOutput: TypeAlias = torch.Tensor | tuple[torch.Tensor, list[torch.Tensor]]
ALL_GATHER_RANK_BYTES: int
class DecodeStep(NamedTuple):
    rows: int
    low_batch: bool
    overlap_inputs: bool
    executor: SpecializedDecode | DraftDecode
    def run(
        self,
        hidden_states: torch.Tensor,
        positions: torch.Tensor,
        input_ids: torch.Tensor | None,
        engram_hashes: torch.Tensor | None = None,
        engram_mask: torch.Tensor | None = None,
        streams: torch.Tensor | None = None,
    ) -> DecodeOutput: ...
def step_gates(rows: int, executor: SpecializedDecode | DraftDecode) -> DecodeStep: ...
def captures_pure_decode(swa_prefixes: list[str]) -> bool: ...
def flashinfer_attentions(
    layers: list[DeepseekV4DecoderLayer],
) -> list[DeepseekV4FlashInferMLAAttention]: ...
class LayerPlan(NamedTuple):
    layer_id: int
    layer: DeepseekV4DecoderLayer
    attention: AttentionStep
    moe: MoEStep
    engram: Engram | None
class SpecializedDecode:
    def __init__(
        self,
        backbone: DeepseekV4Model,
        config: DecodeConfig,
        lm_head: nn.Module,
    ) -> None: ...
    @classmethod
    def for_target(
        cls,
        backbone: DeepseekV4Model,
        config: DecodeConfig,
        lm_head: nn.Module,
    ) -> SpecializedDecode: ...
    def for_draft(self, backbone: DSparkDeepseekV4Model) -> DraftDecode: ...
    def plan(
        self,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
    ) -> DecodeStep | None: ...
    def run(
        self,
        step: DecodeStep,
        x: torch.Tensor,
        positions: torch.Tensor,
        input_ids: torch.Tensor | None,
        engram_hashes: torch.Tensor | None,
        engram_mask: torch.Tensor | None,
        streams: torch.Tensor | None = None,
    ) -> DecodeOutput: ...
    def _join_side_work(self, error: bool = False) -> None: ...
    def _head(
        self,
        streams: torch.Tensor,
        pre: torch.Tensor,
        aux: dict[int, torch.Tensor],
    ) -> DecodeOutput: ...
    backbone: DeepseekV4Model
    config: DecodeConfig
    lm_head: Module
    mhc_stream: Stream
    all_reduce: BoundaryAllReduce
    all_gather: LamportAllGather
    boundaries: Boundaries
    publisher: PublishingMxfp8Linear | None
    tables: SparseIndexTables
    mla: SparseMlaDecode
    candidates: CandidateOverlap | None
    engram: EngramPrefetch
    embedding: ReplicatedEmbedding | None
    plans: list[LayerPlan]
    _swa_prefixes: list[str]
