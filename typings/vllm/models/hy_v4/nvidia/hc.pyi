# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.hpc import HpcIHCHead, HpcIHCPost, HpcIHCPre
from vllm.model_executor.layers.linear import ReplicatedLinear
class HYV4HCPreLayer(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        hidden_dim: int,
        hc_mult: int = 4,
        magnitude: float = 2.0,
        init_std: float = 0.006,
        base_noise_std: float = 0.0,
        hc_eps: float = 1e-06,
        layernorm_epsilon: float = 1e-05,
        prefix: str = '',
    ) -> None: ...
    def reset_parameters(self, init_std: float, base_noise_std: float = 0.0) -> None: ...
    def forward(self, x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    config: PreTrainedConfig
    hidden_dim: int
    hc_mult: int
    magnitude: float
    hc_eps: float
    layernorm_epsilon: float
    hc_fn: ReplicatedLinear
    hc_scale: Parameter
    hc_base: Parameter
    hpc_op: HpcIHCPre | None
class HYV4HCPostLayer(nn.Module):
    def __init__(self, config: PreTrainedConfig) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        residual: torch.Tensor,
        post: torch.Tensor,
    ) -> torch.Tensor: ...
    config: PreTrainedConfig
    hpc_op: HpcIHCPost | None
class HYV4HCHeadLayer(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        hidden_size: int,
        hc_mult: int = 4,
        hc_eps: float = 1e-06,
        init_std: float = 0.006,
        base_noise_std: float = 0.0,
        prefix: str = '',
    ) -> None: ...
    def reset_parameters(self, init_std: float = 0.006, base_noise_std: float = 0.0) -> None: ...
    def _pack_gate(self) -> None: ...
    def fused_post(
        self,
        x: torch.Tensor,
        residual: torch.Tensor,
        post_gates: torch.Tensor,
        norm: nn.Module,
    ) -> torch.Tensor | None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    config: PreTrainedConfig
    hidden_size: int
    hc_mult: int
    hc_eps: float
    hc_head_fn: ReplicatedLinear
    hc_head_base: Parameter
    hc_head_scale: Parameter
    packed_gate: tuple[Tensor, Tensor, Tensor] | None
    hpc_op: HpcIHCHead | None
class HYV4HCLayer(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        layer_idx: int,
        init_std: float = 0.006,
        base_noise_std: float = 0.0,
        prefix: str = '',
    ) -> None: ...
    def prepare_input(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def _prepare_input_to_3d(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def pre(
        self,
        hidden_states: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor]: ...
    def post(
        self,
        output_with_bias: torch.Tensor,
        residual: torch.Tensor,
        post_gates: torch.Tensor | None,
    ) -> torch.Tensor: ...
    config: PreTrainedConfig
    layer_idx: int
    enable_ihc: Any | bool
    hc_pre: HYV4HCPreLayer
    hc_post: HYV4HCPostLayer
    fused_post: Any | bool
class IHCBoundary(nn.Module):
    def __init__(self, pre_owner: HYV4HCPreLayer, norm_owner: nn.Module) -> None: ...
    @staticmethod
    def supported(config: PreTrainedConfig) -> bool: ...
    def forward(
        self,
        residual: torch.Tensor,
        x: torch.Tensor | None = None,
        post_gates: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
