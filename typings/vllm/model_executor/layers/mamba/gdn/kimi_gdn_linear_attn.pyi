# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import dtype  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from typing import Any
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.config import VllmConfig
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.mamba.gdn.base import GatedDeltaNetAttention
from vllm.model_executor.layers.mamba.kda_checkpoint import (
    FlashKDAPrefillCheckpointExporter,
    TritonKDACheckpointSpec,
)
from vllm.model_executor.parameter import BasevLLMParameter
from vllm.third_party.flash_linear_attention.ops.kda import FusedRMSNormGated
from vllm.transformers_utils.configs.kimi_linear import KimiLinearConfig
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
_KDA_GATE_LOGBOUND_MIN: float
def a_log_weight_loader(shard_axis: int) -> Callable[[torch.Tensor, torch.Tensor], None]: ...
def _make_fused_conv1d_weight_loader(
    dims: list[int],
    tp_size: int,
    tp_rank: int,
) -> Callable[..., None]: ...
class _KimiGDNMergedColumnParallelLinear(MergedColumnParallelLinear):
    def __init__(
        self,
        input_size: int,
        output_sizes: list[int],
        replicated_shard_id: int,
        tp_size: int,
        *,
        bias: bool = ...,
        gather_output: bool = ...,
        skip_bias_add: bool = ...,
        params_dtype: dtype | None = ...,
        quant_config: QuantizationConfig | None = ...,
        prefix: str = ...,
        return_bias: bool = ...,
        disable_tp: bool = ...,
        padding_size: int = ...,
    ) -> None: ...
    def weight_loader(
        self,
        param: Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None = None,
    ) -> None: ...
    def weight_loader_v2(
        self,
        param: BasevLLMParameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: tuple[int, ...] | int | None = None,
    ) -> None: ...
    replicated_shard_id: int
@PluggableLayer.register('kimi_gated_delta_net_attention')
class KimiGatedDeltaNetAttention(GatedDeltaNetAttention):
    def get_state_dtype(self) -> tuple[torch.dtype, torch.dtype]: ...
    def get_state_shape(self) -> tuple[tuple[int, ...], tuple[int, ...]]: ...
    def __init__(
        self,
        config: KimiLinearConfig,
        vllm_config: VllmConfig,
        prefix: str = '',
    ) -> None: ...
    def get_cache_checkpoint_alignment(self) -> int | None: ...
    def rearrange_mixed_qkv(
        self,
        mixed_qkv: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def forward(self, hidden_states: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...
    @eager_break_during_capture
    def _forward(
        self,
        mixed_qkv: torch.Tensor,
        g1: torch.Tensor,
        g2: torch.Tensor,
        beta: torch.Tensor,
        core_attn_out: torch.Tensor,
    ) -> None: ...
    head_dim: Any
    num_heads: Any
    local_num_heads: Any
    projection_size: Any
    local_projection_size: Any
    conv_size: Any
    use_full_rank_gate: Any
    in_proj_padding: Any
    in_proj_qkvgfab: _KimiGDNMergedColumnParallelLinear
    f_b_proj: ColumnParallelLinear
    dt_bias: Parameter
    conv1d: ColumnParallelLinear
    A_log: Parameter
    gate_lower_bound: float | None
    use_safe_gate: bool
    _checkpoint_exporter: FlashKDAPrefillCheckpointExporter
    _triton_checkpoint_spec: TritonKDACheckpointSpec | None
    g_a_proj: ReplicatedLinear
    g_b_proj: ColumnParallelLinear
    o_norm: FusedRMSNormGated
    o_proj: RowParallelLinear
