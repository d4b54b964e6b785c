# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import dtype as _torch_dtype  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from typing import Literal
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import Glm5NextTextConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.config import VllmConfig
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.mamba.checkpoint import MambaPrefillCheckpointMetadata
from vllm.model_executor.layers.mamba.gdn.base import GatedDeltaNetAttention
from vllm.model_executor.layers.mamba.kda_checkpoint import (
    FlashKDAPrefillCheckpointExporter,
    TritonKDACheckpointSpec,
)
from vllm.platforms import current_platform
from vllm.third_party.flash_linear_attention.ops.kda import FusedRMSNormGated
from vllm.v1.attention.backends.gdn_attn import GDNAttentionMetadata
logger: _VllmLogger
class _Glm5NextMergedColumnParallelLinear(MergedColumnParallelLinear):
    def __init__(
        self,
        input_size: int,
        output_sizes: list[int],
        replicated_shard_ids: tuple[int, ...],
        tp_size: int,
        *,
        bias: bool = ...,
        gather_output: bool = ...,
        skip_bias_add: bool = ...,
        params_dtype: _torch_dtype | None = ...,
        quant_config: QuantizationConfig | None = ...,
        prefix: str = ...,
        return_bias: bool = ...,
        disable_tp: bool = ...,
        padding_size: int = ...,
    ) -> None: ...
    def weight_loader(
        self,
        param: nn.Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None = None,
    ) -> None: ...
    def weight_loader_v2(
        self,
        param: nn.Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None = None,
    ) -> None: ...
    replicated_shard_ids: set[int]
@torch.compile(dynamic=True, backend=current_platform.simple_compile_backend, options=_any_value)
def _cast_sigmoid(x: torch.Tensor) -> torch.Tensor: ...
def _resolve_kda_prefill_backend(
    backend: Literal['auto', 'triton', 'flashkda', 'flashinfer'],
    head_dim: int,
    dtype: torch.dtype,
    lower_bound: float | None,
    state_dtype: torch.dtype = ...,
) -> str: ...
def _resolve_kda_prefill_conv(
    conv: Literal['auto', 'causal_conv1d', 'planar'],
    conv_size: int,
    dtype: torch.dtype,
    conv_state_dtype: torch.dtype,
    weight_dtype: torch.dtype = ...,
) -> str: ...
def _fused_qkv_conv1d(
    conv_size: int,
    projection_size: int,
    tp_size: int,
    tp_rank: int,
    prefix: str,
) -> ColumnParallelLinear: ...
def _is_flashinfer_kda_prefill_supported(
    head_dim: int,
    dtype: torch.dtype,
    state_dtype: torch.dtype,
    lower_bound: float | None,
) -> bool: ...
def _int64_cu_seqlens(metadata: GDNAttentionMetadata, cu_seqlens: torch.Tensor) -> torch.Tensor: ...
def _is_flashinfer_kda_decode_supported(
    num_heads: int,
    head_dim: int,
    conv_size: int,
    query_len: int,
    dtype: torch.dtype,
    conv_state_dtype: torch.dtype,
    state_dtype: torch.dtype,
    lower_bound: float | None,
) -> bool: ...
def _resolve_kda_decode_backend(
    backend: Literal['auto', 'flashinfer', 'triton'],
    num_heads: int,
    head_dim: int,
    conv_size: int,
    query_len: int,
    dtype: torch.dtype,
    conv_state_dtype: torch.dtype,
    state_dtype: torch.dtype,
    lower_bound: float | None,
) -> str: ...
class Glm5NextLinearAttention(GatedDeltaNetAttention):
    head_dim: int
    num_heads: int
    conv_size: int
    kda_prefill_conv: str
    def get_cache_checkpoint_alignment(self) -> int | None: ...
    def get_state_dtype(self) -> tuple[torch.dtype, torch.dtype]: ...
    def get_state_shape(self) -> tuple[tuple[int, ...], tuple[int, ...]]: ...
    def __init__(
        self,
        config: Glm5NextTextConfig,
        vllm_config: VllmConfig,
        prefix: str = '',
    ) -> None: ...
    def _flashkda_prefill(
        self,
        q: torch.Tensor,
        k: torch.Tensor,
        v: torch.Tensor,
        g: torch.Tensor,
        beta: torch.Tensor,
        initial_state: torch.Tensor,
        cu_seqlens: torch.Tensor,
        out: torch.Tensor | None,
        checkpoint: MambaPrefillCheckpointMetadata | None = None,
        raw_qkv: torch.Tensor | None = None,
        conv_state: torch.Tensor | None = None,
        recurrent_state: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _prefill_conv(
        self,
        qkv: torch.Tensor,
        conv_weights: torch.Tensor,
        conv_bias: torch.Tensor | None,
        conv_state: torch.Tensor,
        cache_indices: torch.Tensor,
        attn_metadata: GDNAttentionMetadata,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def forward(self, hidden_states: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...
    @property
    def _norm_in_forward(self) -> bool: ...
    def process_weights_after_loading(self) -> None: ...
    def _flashinfer_decode_rows(
        self,
        metadata: GDNAttentionMetadata,
        qkv: torch.Tensor,
        g1: torch.Tensor,
        beta: torch.Tensor,
        g2: torch.Tensor,
        out: torch.Tensor,
        conv_state: torch.Tensor,
        state: torch.Tensor,
    ) -> int: ...
    def _flashinfer_decode(
        self,
        x: torch.Tensor,
        conv_state: torch.Tensor,
        raw_gate: torch.Tensor,
        raw_beta: torch.Tensor,
        state_indices: torch.Tensor,
        state: torch.Tensor,
        output_gate: torch.Tensor,
        output: torch.Tensor,
        query_start_loc: torch.Tensor | None = None,
        num_accepted_tokens: torch.Tensor | None = None,
    ) -> None: ...
    def _flashinfer_prefill(
        self,
        q: torch.Tensor,
        k: torch.Tensor,
        v: torch.Tensor,
        g: torch.Tensor,
        beta: torch.Tensor,
        state: torch.Tensor,
        state_indices: torch.Tensor,
        has_initial_state: torch.Tensor,
        cu_seqlens: torch.Tensor,
        metadata: GDNAttentionMetadata,
        out: torch.Tensor | None,
        checkpoint: MambaPrefillCheckpointMetadata | None = None,
        raw_qkv: torch.Tensor | None = None,
        conv_state: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    @eager_break_during_capture
    def _forward(
        self,
        qkv_proj_states: torch.Tensor,
        g1: torch.Tensor,
        beta: torch.Tensor,
        core_attn_out: torch.Tensor,
        g2: torch.Tensor,
    ) -> None: ...
    local_num_heads: Any
    local_projection_size: Any
    in_proj_qkvbfg_a: _Glm5NextMergedColumnParallelLinear
    f_b_proj: ColumnParallelLinear
    dt_bias: Parameter
    conv1d: ColumnParallelLinear
    A_log: Parameter
    g_b_proj: ColumnParallelLinear
    o_norm: FusedRMSNormGated
    o_proj: RowParallelLinear
    kda_safe_gate: bool
    kda_lower_bound: Any
    _conv_state_dim_first: bool
    kda_prefill_backend: str
    kda_decode_backend: str
    _fi_conv_weight: Tensor | None
    _fi_norm_weight: Tensor | None
    _flashkda_buffer_specs: tuple[tuple[tuple[int, ...], dtype], ...] | None
    _triton_checkpoint_spec: TritonKDACheckpointSpec | None
    _flashinfer_checkpoint_spec: TritonKDACheckpointSpec | None
    _checkpoint_exporter: FlashKDAPrefillCheckpointExporter | None
