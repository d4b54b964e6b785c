# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.moe_output import MoEOutput
from vllm.models.minimax_m3.nvidia.specialized_decode.stages import (
    AllReduceNormStage,
    BoundaryOutput,
    DenseDecodeStage,
    DenseMLPStage,
    FrontOutput,
    FrontStage,
    IndexScoreStage,
    MoEStage,
    OProjStage,
    PageTopKStage,
    SparseDecodeStage,
    Stages,
)
from vllm.models.minimax_m3.nvidia.model import (
    MiniMaxM3Attention,
    MiniMaxM3DecoderLayer,
    MiniMaxM3MLP,
    MiniMaxM3Model,
    MiniMaxM3MoE,
    MiniMaxM3SparseAttention,
)
from vllm.models.minimax_m3.nvidia.specialized_decode.stages import LayerInput, PendingFFN
class StockFront(FrontStage):
    def run(
        self,
        attn: MiniMaxM3SparseAttention | MiniMaxM3Attention,
        hidden: LayerInput,
        positions: torch.Tensor,
    ) -> FrontOutput: ...
    @staticmethod
    def run_qkv(
        attn: MiniMaxM3SparseAttention,
        qkv: torch.Tensor,
        num_tokens: int,
        dtype: torch.dtype,
        positions: torch.Tensor,
    ) -> FrontOutput: ...
    @staticmethod
    def _dense(
        attn: MiniMaxM3Attention,
        hidden: LayerInput,
        positions: torch.Tensor,
    ) -> FrontOutput: ...
class StockIndexScore(IndexScoreStage):
    def run(self, attn: MiniMaxM3SparseAttention, index_q: torch.Tensor) -> torch.Tensor: ...
class StockPageTopK(PageTopKStage):
    def run(self, attn: MiniMaxM3SparseAttention, scores: torch.Tensor) -> torch.Tensor: ...
class StockSparseDecode(SparseDecodeStage):
    def run(
        self,
        attn: MiniMaxM3SparseAttention,
        q: torch.Tensor,
        topk: torch.Tensor,
    ) -> torch.Tensor: ...
class StockDenseDecode(DenseDecodeStage):
    def run(self, attn: MiniMaxM3Attention, front: FrontOutput) -> torch.Tensor: ...
class StockOProj(OProjStage):
    def run(
        self,
        attn: MiniMaxM3SparseAttention | MiniMaxM3Attention,
        attn_out: torch.Tensor,
    ) -> torch.Tensor: ...
class StockAllReduceNorm(AllReduceNormStage):
    def input(
        self,
        layer: MiniMaxM3DecoderLayer,
        pending: PendingFFN,
        residual: torch.Tensor | None,
    ) -> BoundaryOutput: ...
    def post_attention(
        self,
        layer: MiniMaxM3DecoderLayer,
        partial: torch.Tensor,
        residual: torch.Tensor,
    ) -> BoundaryOutput: ...
    def final(
        self,
        model: MiniMaxM3Model,
        pending: PendingFFN,
        residual: torch.Tensor,
    ) -> BoundaryOutput: ...
class StockMoE(MoEStage):
    def run(
        self,
        moe: MiniMaxM3MoE,
        hidden: torch.Tensor,
        router_logits: torch.Tensor | None,
        defer_finalize: bool,
        push: bool = False,
    ) -> PendingFFN: ...
def _finalize_moe_output(out: MoEOutput, rows: int) -> torch.Tensor: ...
class StockDenseMLP(DenseMLPStage):
    def run(self, mlp: MiniMaxM3MLP, hidden: torch.Tensor) -> torch.Tensor: ...
def _indexer_metadata(attn: MiniMaxM3SparseAttention) -> Any: ...
def stock_stages() -> Stages: ...
