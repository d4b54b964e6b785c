# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.nvidia.specialized_decode import CacheDtypes
from vllm.model_executor.layers.fused_moe.moe_output import MoEOutput
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.models.minimax_m3.nvidia.model import (
    MiniMaxM3Attention,
    MiniMaxM3DecoderLayer,
    MiniMaxM3MLP,
    MiniMaxM3Model,
    MiniMaxM3MoE,
    MiniMaxM3SparseAttention,
)
from vllm.models.minimax_m3.nvidia.specialized_decode.runtime.decode import DecodeStep
LayerInput: TypeAlias = torch.Tensor | QuantizedActivation
PendingFFN: TypeAlias = torch.Tensor | MoEOutput | PushedFFN
class PushedFFN(NamedTuple):
    partial: torch.Tensor
class FrontOutput(NamedTuple):
    q: torch.Tensor
    index_q: torch.Tensor | None = None
    k: torch.Tensor | None = None
    v: torch.Tensor | None = None
class BoundaryOutput(NamedTuple):
    hidden: LayerInput
    residual: torch.Tensor
    router_logits: torch.Tensor | None = None
class Stage(ABC):
    name: str = ''
    max_rows: int | None = None
    cache_dtypes: frozenset[CacheDtypes] | None = None
    def runs_with(self, dtypes: CacheDtypes) -> bool: ...
    def supports(self, rows: int) -> bool: ...
    def warm_up(self, rows: Sequence[int]) -> None: ...
    def compatible(self, step: StepStages) -> bool: ...
    def begin_step(self, step: DecodeStep, positions: torch.Tensor) -> None: ...
class FrontStage(Stage):
    name: str = ...
    def fuses_input(self, layer: MiniMaxM3DecoderLayer) -> bool: ...
    def polls_push(self, layer: MiniMaxM3DecoderLayer) -> bool: ...
    def fuses_finalize(self, layer: MiniMaxM3DecoderLayer) -> bool: ...
    def run_fused(
        self,
        layer: MiniMaxM3DecoderLayer,
        pending: PendingFFN,
        residual: torch.Tensor,
        positions: torch.Tensor,
    ) -> tuple[FrontOutput, torch.Tensor]: ...
    @abstractmethod
    def run(
        self,
        attn: MiniMaxM3SparseAttention | MiniMaxM3Attention,
        hidden: LayerInput,
        positions: torch.Tensor,
    ) -> FrontOutput: ...
class IndexScoreStage(Stage):
    name: str = ...
    @abstractmethod
    def run(self, attn: MiniMaxM3SparseAttention, index_q: torch.Tensor) -> torch.Tensor: ...
class PageTopKStage(Stage):
    name: str = ...
    @abstractmethod
    def run(self, attn: MiniMaxM3SparseAttention, scores: torch.Tensor) -> torch.Tensor: ...
class SparseDecodeStage(Stage):
    name: str = ...
    @abstractmethod
    def run(
        self,
        attn: MiniMaxM3SparseAttention,
        q: torch.Tensor,
        topk: torch.Tensor,
    ) -> torch.Tensor: ...
class DenseDecodeStage(Stage):
    name: str = ...
    @abstractmethod
    def run(self, attn: MiniMaxM3Attention, front: FrontOutput) -> torch.Tensor: ...
class OProjStage(Stage):
    name: str = ...
    @abstractmethod
    def run(
        self,
        attn: MiniMaxM3SparseAttention | MiniMaxM3Attention,
        attn_out: torch.Tensor,
    ) -> torch.Tensor: ...
class AllReduceNormStage(Stage):
    name: str = ...
    @abstractmethod
    def input(
        self,
        layer: MiniMaxM3DecoderLayer,
        pending: PendingFFN,
        residual: torch.Tensor | None,
    ) -> BoundaryOutput: ...
    @abstractmethod
    def post_attention(
        self,
        layer: MiniMaxM3DecoderLayer,
        partial: torch.Tensor,
        residual: torch.Tensor,
    ) -> BoundaryOutput: ...
    @abstractmethod
    def final(
        self,
        model: MiniMaxM3Model,
        pending: PendingFFN,
        residual: torch.Tensor,
    ) -> BoundaryOutput: ...
class MoEStage(Stage):
    name: str = ...
    def can_push(self, moe: MiniMaxM3MoE, rows: int) -> bool: ...
    @abstractmethod
    def run(
        self,
        moe: MiniMaxM3MoE,
        hidden: torch.Tensor,
        router_logits: torch.Tensor | None,
        defer_finalize: bool,
        push: bool = False,
    ) -> PendingFFN: ...
class DenseMLPStage(Stage):
    name: str = ...
    @abstractmethod
    def run(self, mlp: MiniMaxM3MLP, hidden: torch.Tensor) -> torch.Tensor: ...
class Stages(NamedTuple):
    front: Sequence[FrontStage]
    index_score: Sequence[IndexScoreStage]
    page_topk: Sequence[PageTopKStage]
    sparse_decode: Sequence[SparseDecodeStage]
    dense_decode: Sequence[DenseDecodeStage]
    o_proj: Sequence[OProjStage]
    allreduce_norm: Sequence[AllReduceNormStage]
    moe: Sequence[MoEStage]
    dense_mlp: Sequence[DenseMLPStage]
    def for_cache_dtypes(self, dtypes: CacheDtypes) -> Stages: ...
    def select(self, rows: int) -> StepStages: ...
    def all(self) -> list[Stage]: ...
class StepStages(NamedTuple):
    front: FrontStage
    index_score: IndexScoreStage
    page_topk: PageTopKStage
    sparse_decode: SparseDecodeStage
    dense_decode: DenseDecodeStage
    o_proj: OProjStage
    allreduce_norm: AllReduceNormStage
    moe: MoEStage
    dense_mlp: DenseMLPStage
    def distinct(self) -> list[Stage]: ...
