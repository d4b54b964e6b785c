# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
import torch  # type: ignore[import-not-found, import-untyped]
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.config import VllmConfig
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.mamba.linear.base import LinearAttention
from vllm.third_party.flash_linear_attention.ops.layernorm_guard import RMSNormGated
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backends.linear_attn import LinearAttentionMetadata
def linear_attention_decode(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    kv_cache: torch.Tensor,
    slope_rate: torch.Tensor,
    state_indices_tensor: torch.Tensor,
    q_start: int = 0,
    q_end: int | None = None,
    slot_start: int = 0,
    slot_end: int | None = None,
    block_size: int = 32,
) -> torch.Tensor: ...
def jit_linear_forward_prefix(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    kv_caches: torch.Tensor,
    slope_rate: torch.Tensor,
    block_size: int,
    layer_idx: int | None = None,
    **kwargs: Any,
) -> torch.Tensor: ...
def clear_linear_attention_cache_for_new_sequences(
    kv_cache: torch.Tensor,
    state_indices_tensor: torch.Tensor,
    attn_metadata: LinearAttentionMetadata,
) -> None: ...
def linear_attention_prefill_and_mix(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    kv_cache: torch.Tensor,
    state_indices_tensor: torch.Tensor,
    attn_metadata: LinearAttentionMetadata,
    slope_rate: torch.Tensor,
    block_size: int,
    decode_fn: Any,
    prefix_fn: Any,
    layer_idx: int | None = None,
) -> torch.Tensor: ...
@triton.jit
def _bailing_linear_attn_decode_spec_step_kernel(
    q_ptr: Any,
    k_ptr: Any,
    v_ptr: Any,
    kv_cache_ptr: Any,
    slope_rate_ptr: Any,
    state_indices_ptr: Any,
    query_start_loc_ptr: Any,
    num_accepted_tokens_ptr: Any,
    output_ptr: Any,
    q_start: tl.constexpr,
    D: tl.constexpr,
    q_b_stride: Any,
    q_h_stride: Any,
    q_d_stride: Any,
    k_b_stride: Any,
    k_h_stride: Any,
    k_d_stride: Any,
    v_b_stride: Any,
    v_h_stride: Any,
    v_d_stride: Any,
    cache_b_stride: Any,
    cache_h_stride: Any,
    cache_d0_stride: Any,
    cache_d1_stride: Any,
    state_indices_b_stride: Any,
    state_indices_t_stride: Any,
    output_b_stride: Any,
    output_d_stride: Any,
    DRAFT_IDX: tl.constexpr,
    STATE_WIDTH: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def bailing_linear_attention_decode_spec(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    kv_cache: torch.Tensor,
    slope_rate: torch.Tensor,
    state_indices_tensor: torch.Tensor,
    query_start_loc: torch.Tensor,
    num_accepted_tokens: torch.Tensor,
    q_start: int,
    q_end: int | None,
    slot_start: int,
    slot_end: int | None,
    block_size: int,
) -> torch.Tensor: ...
class BailingGroupRMSNormGate(RMSNormGated):
    def __init__(
        self,
        hidden_size: Any,
        eps: Any = 1e-05,
        group_size: Any = None,
        norm_before_gate: Any = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None: ...
    @staticmethod
    def _weight_loader(param: torch.nn.Parameter, loaded_weight: torch.Tensor) -> None: ...
@PluggableLayer.register('bailing_moe_linear_attention')
class BailingMoELinearAttention(LinearAttention):
    def __init__(
        self,
        config: PreTrainedConfig,
        vllm_config: VllmConfig,
        prefix: str = 'linear_attn',
    ) -> None: ...
    @staticmethod
    def _build_slope_tensor(n_attention_heads: int) -> torch.Tensor: ...
    def get_attn_backend(self) -> Any: ...
    def get_cache_checkpoint_alignment(self) -> int | None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        output: torch.Tensor,
        positions: torch.Tensor,
    ) -> None: ...
    def _forward(
        self,
        hidden_states: torch.Tensor,
        output: torch.Tensor,
        positions: torch.Tensor,
    ) -> None: ...
    def _prefill_and_mix_infer(
        self,
        q: Any,
        k: Any,
        v: Any,
        kv_cache: Any,
        state_indices_tensor: Any,
        attn_metadata: Any,
    ) -> _torch_Tensor: ...
    def _decode_infer(
        self,
        q: Any,
        k: Any,
        v: Any,
        kv_cache: Any,
        state_indices_tensor: Any,
        attn_metadata: Any,
    ) -> _torch_Tensor: ...
    scaling: Any
    tp_heads: Any
    max_position_embeddings: Any
    rope_theta: Any | int
    tp_kv_heads: Any
    q_size_per_rank: Any
    kv_size_per_rank: Any
    use_qk_norm: Any | bool
    linear_backend: str
    linear_scale: bool
    linear_rope: Any | bool
    linear_silu: Any
    query_key_value: QKVParallelLinear
    query_layernorm: RMSNorm
    key_layernorm: RMSNorm
    g_proj: ColumnParallelLinear
    dense: RowParallelLinear
    group_norm_size: Any | int
    rms_norm_eps: float
    g_norm: BailingGroupRMSNormGate
    rotary_emb: RotaryEmbedding
    slope_rate: Tensor
    tp_slope: Tensor
@eager_break_during_capture
def linear_attention(
    hidden_states: torch.Tensor,
    output: torch.Tensor,
    positions: torch.Tensor,
    layer_name: str,
) -> None: ...
