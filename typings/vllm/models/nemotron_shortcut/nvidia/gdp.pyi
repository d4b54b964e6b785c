# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.conv import Conv1d  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import CacheConfig, ModelConfig
from vllm.config.cache import MambaDType
from vllm.config.model import ModelDType
from vllm.model_executor.layers.layernorm import RMSNormGated
from vllm.model_executor.layers.linear import ColumnParallelLinear, RowParallelLinear
from vllm.model_executor.layers.mamba.abstract import MambaBase
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.v1.attention.backends.gdn_attn import GDNAttentionMetadata
from vllm.v1.attention.backends.registry import MambaAttentionBackendEnum
def gdp_state_dtype(
    model_dtype: ModelDType | torch.dtype,
    mamba_cache_dtype: MambaDType,
    mamba_ssm_cache_dtype: MambaDType = 'auto',
) -> tuple[torch.dtype, torch.dtype]: ...
def gdp_state_shape(
    tp_world_size: int,
    num_k_heads: int,
    num_v_heads: int,
    head_k_dim: int,
    head_v_dim: int,
    conv_kernel_size: int,
    num_householder: int,
    num_spec: int = 0,
) -> tuple[tuple[int, int], tuple[int, int, int]]: ...
_GDP_KERNELS: tuple[tuple[str, str], tuple[str, str]]
@functools.cache
def missing_gdp_kernels() -> tuple[str, ...]: ...
def gdp_prefill(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    decay: torch.Tensor,
    beta: torch.Tensor,
    initial_state: torch.Tensor,
    cu_seqlens: torch.Tensor,
    out: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _pad_spec_window(t: torch.Tensor, dst: torch.Tensor, size: int) -> torch.Tensor: ...
def _make_gdp_sharded_weight_loader(blocks: list[tuple[int, int]], tp_size: int, tp_rank: int): ...
def install_gdp_in_proj_loaders(
    in_proj: nn.Module,
    blocks: list[tuple[int, int]],
    tp_size: int,
    tp_rank: int,
) -> None: ...
class NemotronShortcutGDPMixer(nn.Module, MambaBase):
    def __init__(
        self,
        config: PreTrainedConfig,
        model_config: ModelConfig | None = None,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    @property
    def mamba_type(self) -> MambaAttentionBackendEnum: ...
    def get_state_dtype(self) -> tuple[torch.dtype, ...]: ...
    def get_state_shape(self) -> tuple[tuple[int, ...], ...]: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def project(self, hidden_states: torch.Tensor) -> tuple[torch.Tensor]: ...
    def forward_projected(self, projected: torch.Tensor) -> torch.Tensor: ...
    def clamp_decay_input(self, a: torch.Tensor) -> torch.Tensor: ...
    def _forward(
        self,
        mixed_vkq: torch.Tensor,
        b: torch.Tensor,
        a: torch.Tensor,
        core_out: torch.Tensor,
    ) -> None: ...
    def _split_heads(
        self,
        mixed_vkq: torch.Tensor,
        l2norm_qk: bool = True,
    ) -> tuple[Any, Any, Any]: ...
    def _spec_branch(
        self,
        attn_metadata: GDNAttentionMetadata,
        mixed_vkq: torch.Tensor,
        b: torch.Tensor,
        a: torch.Tensor,
        conv_weights: torch.Tensor,
        conv_state: torch.Tensor,
        ssm_state: torch.Tensor,
        out: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _non_spec_branch(
        self,
        attn_metadata: GDNAttentionMetadata,
        mixed_vkq: torch.Tensor,
        b: torch.Tensor,
        a: torch.Tensor,
        conv_weights: torch.Tensor,
        conv_state: torch.Tensor,
        ssm_state: torch.Tensor,
        out: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: PreTrainedConfig
    model_config: ModelConfig | None
    cache_config: CacheConfig | None
    prefix: str
    activation: str
    num_heads: Any
    num_groups: Any
    head_dim: Any
    key_head_dim: Any
    num_householder: Any
    conv_kernel_size: Any
    value_dim: Any
    key_dim: Any
    conv_dim: Any
    in_proj: ColumnParallelLinear
    conv1d: Conv1d
    dt_bias: Parameter
    A_log: Parameter
    g_clamp_value: Any | None
    norm: RMSNormGated
    out_proj: RowParallelLinear
    num_spec: int
def nemotron_shortcut_gdp(
    mixed_vkq: torch.Tensor,
    b: torch.Tensor,
    a: torch.Tensor,
    core_out: torch.Tensor,
    layer_name: str,
) -> None: ...
