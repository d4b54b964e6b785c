# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.models.deepseek_v41.attention import DeepseekV4Indexer
from vllm.models.deepseek_v41.nvidia.flashinfer_sparse import DeepseekV4FlashInferMLAAttention
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.indexer import (
    CandidateOverlap,
    DecodeRowsPlan,
)
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.sparse_mla import (
    SparseIndexTables,
    SparseMlaDecode,
)
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl import LamportAllGather
from vllm.models.deepseek_v41.nvidia.specialized_decode.boundary.publishing_gemm import (
    PublishingMxfp8Linear,
)
from vllm.models.deepseek_v41.nvidia.specialized_decode.runtime.decode import DecodeStep
def side_weights(attn: DeepseekV4FlashInferMLAAttention) -> list[torch.Tensor]: ...
def key_weight(attn: DeepseekV4FlashInferMLAAttention) -> torch.Tensor | None: ...
class AttentionStep:
    def __init__(
        self,
        attn: DeepseekV4FlashInferMLAAttention,
        tables: SparseIndexTables,
        mla: SparseMlaDecode,
        publisher: PublishingMxfp8Linear | None,
        mxfp8_input: bool,
        source: CandidateOverlap | None,
        consumer: CandidateOverlap | None,
        all_gather: LamportAllGather | None,
    ) -> None: ...
    def run(
        self,
        x: torch.Tensor,
        quant: QuantizedActivation | None,
        positions: torch.Tensor,
        step: DecodeStep,
    ) -> torch.Tensor: ...
    def _input_projections(
        self,
        x: torch.Tensor,
        quant: QuantizedActivation | None,
        step: DecodeStep,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor | None]: ...
    def _split_qkv_and_norm(
        self,
        qr_kv: torch.Tensor,
    ) -> tuple[torch.Tensor | QuantizedActivation, torch.Tensor | None, torch.Tensor]: ...
    def _prepare(
        self,
        qr: torch.Tensor | QuantizedActivation,
        kv: torch.Tensor,
        qr_scale: torch.Tensor | None,
        kv_score: torch.Tensor | None,
        indexer_weights: torch.Tensor | None,
        positions: torch.Tensor,
        num_tokens: int,
        step: DecodeStep,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor | None, torch.Tensor | None, DecodeRowsPlan | None]: ...
    def _produce_k(
        self,
        indexer: DeepseekV4Indexer,
        latent: torch.Tensor | None,
        positions: torch.Tensor,
        step: DecodeStep,
    ) -> None: ...
    def _indexer(
        self,
        indexer: DeepseekV4Indexer,
        x: torch.Tensor,
        index_q: torch.Tensor,
        index_q_scale: torch.Tensor | None,
        index_weights: torch.Tensor,
        plan: DecodeRowsPlan | None,
        step: DecodeStep,
    ) -> None: ...
    def _wo_b_low_batch(self, z: torch.Tensor | QuantizedActivation) -> torch.Tensor: ...
    def _wo_b_pinned(self, z: torch.Tensor | QuantizedActivation) -> torch.Tensor: ...
    def _wo_b_partial(self, z: torch.Tensor | QuantizedActivation) -> torch.Tensor: ...
    attn: DeepseekV4FlashInferMLAAttention
    tables: SparseIndexTables
    mla: SparseMlaDecode
    all_gather: LamportAllGather | None
    publisher: PublishingMxfp8Linear | None
    mxfp8_input: bool
    source: CandidateOverlap | None
    consumer: CandidateOverlap | None
    wqa_mxfp8: bool
    wq_b_mxfp8: bool
    wo_b_mxfp8: bool
    aux_gemm: bool
    key_gemm: bool
    _events: list[Event]
