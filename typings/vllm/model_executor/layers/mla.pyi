# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.attention import MLAAttention
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.v1.attention.backends.mla.index_group import SparseMLAIndexGroupBuilder
@dataclass(slots=True)
class MLAModules:
    kv_a_layernorm: torch.nn.Module
    kv_b_proj: torch.nn.Module
    rotary_emb: torch.nn.Module | None
    o_proj: torch.nn.Module
    fused_qkv_a_proj: torch.nn.Module | None
    kv_a_proj_with_mqa: torch.nn.Module | None
    q_a_layernorm: torch.nn.Module | None
    q_b_proj: torch.nn.Module | None
    q_proj: torch.nn.Module | None
    indexer: torch.nn.Module | None
    is_sparse: bool
    topk_indices_buffer: torch.Tensor | None
    indexer_rotary_emb: torch.nn.Module | None = None
    g_proj: torch.nn.Module | None = None
    index_group_builder: SparseMLAIndexGroupBuilder | None = None
@PluggableLayer.register('multi_head_latent_attention')
class MultiHeadLatentAttentionWrapper(PluggableLayer):
    def __init__(
        self,
        hidden_size: int,
        num_heads: int,
        scale: float,
        qk_nope_head_dim: int,
        qk_rope_head_dim: int,
        v_head_dim: int,
        q_lora_rank: int | None,
        kv_lora_rank: int,
        mla_modules: MLAModules,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        skip_topk: bool = False,
        non_causal_multi_token_decode: bool = False,
        allow_short_prefill_indexer_scoring_skip: bool = False,
        fuse_qkv_rmsnorm: bool = False,
        shardq_eligible: bool = False,
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        llama_4_scaling: torch.Tensor | None = None,
        skip_o_proj: bool = False,
    ) -> torch.Tensor: ...
    hidden_size: int
    qk_nope_head_dim: int
    qk_rope_head_dim: int
    qk_head_dim: int
    v_head_dim: int
    q_lora_rank: int | None
    kv_lora_rank: int
    num_heads: int
    fused_qkv_a_proj: Module | None
    kv_a_proj_with_mqa: Module | None
    q_a_layernorm: Module | None
    q_b_proj: Module | None
    q_proj: Module | None
    kv_a_layernorm: Module
    kv_b_proj: Module
    rotary_emb: Module | None
    o_proj: Module
    indexer: Module | None
    indexer_rope_emb: Module | None
    is_sparse: bool
    g_proj: Module | None
    skip_topk: bool
    fuse_qkv_rmsnorm: bool
    dcp_q_replicate: Any | bool
    topk_tokens: Tensor | Module
    topk_indices_buffer: Tensor | None
    mla_attn: MLAAttention
    prefix: str
