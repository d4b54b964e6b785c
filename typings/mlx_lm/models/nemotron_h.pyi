# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from typing import cast
from dataclasses import dataclass
from typing import Any, List, Optional, Tuple
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import ArraysCache, KVCache
from mlx_lm.models.switch_layers import SwitchMLP
@dataclass()
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    max_position_embeddings: int
    num_attention_heads: int
    num_key_value_heads: int
    attention_bias: bool
    mamba_num_heads: int
    mamba_head_dim: int
    mamba_proj_bias: bool
    ssm_state_size: int
    conv_kernel: int
    n_groups: int
    mlp_bias: bool
    layer_norm_epsilon: float
    use_bias: bool
    use_conv_bias: bool
    hybrid_override_pattern: Optional[List[str]] = None
    layers_block_type: Optional[List[str]] = None
    layer_types: Optional[List[str]] = None
    num_hidden_layers: Optional[int] = None
    head_dim: Optional[int] = None
    moe_intermediate_size: Optional[int] = None
    moe_shared_expert_intermediate_size: Optional[int] = None
    moe_latent_size: Optional[int] = None
    n_group: Optional[int] = None
    n_routed_experts: Optional[int] = None
    n_shared_experts: Optional[int] = None
    topk_group: Optional[int] = None
    num_experts_per_tok: Optional[int] = None
    norm_topk_prob: Optional[bool] = None
    routed_scaling_factor: Optional[float] = None
    time_step_limit: Optional[Tuple[float, float]] = None
    time_step_min: Optional[float] = None
    time_step_max: Optional[float] = None
    _block_type_to_char = cast(dict[str, str], ...)
    def __post_init__(self) -> None: ...
class MambaRMSNormGated(nn.Module):
    def __init__(self, hidden_size: int, eps: float, group_size: int) -> None: ...
    def __call__(self, x: mx.array, gate: mx.array = None) -> mx.array: ...  # type: ignore[assignment]
    eps: float
    weight: array
    group_size: int
class NemotronHMamba2Mixer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def _conv(
        self,
        conv_input: mx.array,
        cache: Optional[ArraysCache],
        mask: Optional[mx.array],
    ) -> mx.array: ...
    def _ssm(
        self,
        hidden_states: mx.array,
        B: mx.array,
        C: mx.array,
        dt: mx.array,
        cache: Optional[ArraysCache],
        mask: Optional[mx.array],
    ) -> mx.array: ...
    def __call__(
        self,
        hidden_states: mx.array,
        mask: Optional[mx.array],
        cache: Optional[ArraysCache] = None,
    ) -> mx.array: ...
    num_heads: int
    hidden_size: int
    ssm_state_size: int
    conv_kernel_size: int
    intermediate_size: int
    n_groups: int
    head_dim: int
    time_step_limit: tuple[float, float] | None
    heads_per_group: int
    conv_dim: int
    conv1d: Conv1d
    in_proj: Linear
    dt_bias: array
    A_log: array
    D: array
    norm: MambaRMSNormGated
    out_proj: Linear
class NemotronHAttention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[KVCache] = None,
    ) -> mx.array: ...
    hidden_size: int
    num_heads: int
    head_dim: int
    num_key_value_heads: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
class NemotronHMLP(nn.Module):
    def __init__(self, args: ModelArgs, intermediate_size: Any = None) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    up_proj: Linear
    down_proj: Linear
@mx.compile
def group_expert_select(
    gates: Any,
    e_score_correction_bias: Any,
    top_k: Any,
    n_group: Any,
    topk_group: Any,
    routed_scaling_factor: Any,
    norm_topk_prob: Any,
) -> tuple[Any, Any]: ...
class MoEGate(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    config: ModelArgs
    top_k: int | None
    norm_topk_prob: bool | None
    n_routed_experts: int | None
    routed_scaling_factor: float | None
    n_group: int | None
    topk_group: int | None
    weight: array
    e_score_correction_bias: array
class NemotronHMoE(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    config: ModelArgs
    num_experts_per_tok: int | None
    moe_latent_size: int | None
    switch_mlp: SwitchMLP
    gate: MoEGate
    shared_experts: NemotronHMLP
    fc1_latent_proj: Linear
    fc2_latent_proj: Linear
class NemotronHBlock(nn.Module):
    def __init__(self, args: ModelArgs, block_type: str) -> None: ...
    def __call__(
        self,
        x: Any,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> Any: ...
    norm: RMSNorm
    block_type: str
    mixer: NemotronHMamba2Mixer | Any
class NemotronHModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: Any, cache: Optional[Any] = None) -> Any: ...
    embeddings: Embedding
    layers: list[NemotronHBlock]
    norm_f: RMSNorm
    fa_idx: int
    ssm_idx: int
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> Any: ...
    @property
    def layers(self) -> list[NemotronHBlock]: ...
    def make_cache(self) -> list[Any]: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def cast_predicate(self): ...
    args: ModelArgs
    backbone: NemotronHModel
    lm_head: Linear
    model_type: str
