# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention import MLAAttention
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.models.mistral.common.layer_spec import MistralLayerSpec
from vllm.models.mistral.common.rope import MistralRotaryEmbedding
from vllm.models.mistral.nvidia.indexer import MistralIndexer
from vllm.models.mistral.nvidia.ssmax import SSMaxScaling
from vllm.v1.attention.backends.mla.index_group import SparseMLAIndexGroupBuilder
class _MistralMLA(MLAAttention):
    supports_pcp_dcp: ClassVar[bool] = True
class MistralMLAAttention(nn.Module):
    def __init__(
        self,
        vllm_config: VllmConfig,
        config: PreTrainedConfig,
        spec: MistralLayerSpec,
        prefix: str,
        topk_indices_buffer: torch.Tensor | None,
        index_group_builder: SparseMLAIndexGroupBuilder | None,
        zero_kv_inputs: tuple[torch.Tensor, torch.Tensor],
        quant_config: QuantizationConfig | None,
        non_causal: bool = False,
        sliding_window: int | None = None,
        reduce_results: bool = True,
    ) -> None: ...
    def _project_qkv(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        log_positions: torch.Tensor,
        rotary_emb: MistralRotaryEmbedding,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        log_positions: torch.Tensor,
        rotary_emb: MistralRotaryEmbedding,
    ) -> torch.Tensor: ...
    spec: MistralLayerSpec
    num_local_heads: Any
    kv_lora_rank: Any
    qk_rope_head_dim: Any
    qk_head_dim: Any
    qk_nope_head_dim: Any
    v_head_dim: Any
    zero_kv_c: Tensor
    zero_k_pe: Tensor
    q_proj: ColumnParallelLinear
    kv_a_proj_with_mqa: ReplicatedLinear
    kv_a_layernorm: RMSNorm
    kv_b_proj: ColumnParallelLinear
    o_proj: RowParallelLinear
    ssmax: SSMaxScaling | None
    fuse_rope_ssmax: bool
    indexer: MistralIndexer | None
    indexer_stream: Stream | None
    indexer_events: list[Event]
    attn: _MistralMLA
