# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from enum import Enum
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, FusedMoEQuantConfig
class MoEActivation(Enum):
    SILU = 'silu'
    GELU = 'gelu'
    GELU_TANH = 'gelu_tanh'
    RELU2 = 'relu2'
    SWIGLUOAI = 'swigluoai'
    SITU = 'situ'
    SWIGLUOAI_UNINTERLEAVE = 'swigluoai_uninterleave'
    SWIGLUSTEP = 'swiglustep'
    SILU_NO_MUL = 'silu_no_mul'
    GELU_NO_MUL = 'gelu_no_mul'
    GELU_TANH_NO_MUL = 'gelu_tanh_no_mul'
    RELU2_NO_MUL = 'relu2_no_mul'
    @property
    def is_gated(self) -> bool: ...
    @property
    def custom_op_name(self) -> str: ...
    def without_mul(self) -> MoEActivation: ...
    @classmethod
    def from_str(cls, s: str) -> MoEActivation: ...
_STR_ALIASES: dict[str, str]
_CUSTOM_OP_NAMES: dict[MoEActivation, str]
_WITHOUT_MUL: dict[MoEActivation, MoEActivation]
def activation_without_mul(activation: str) -> str: ...
_APPLY_MOE_ACTIVATIONS: frozenset[MoEActivation]
_MASKED_MOE_ACTIVATION_NAMES: dict[MoEActivation, str]
def apply_moe_activation_supported(activation: MoEActivation) -> bool: ...
def apply_moe_activation_masked_supported(activation: MoEActivation) -> bool: ...
@dataclass(frozen=True, slots=True)
class ApplyMoEActivationConfig:
    clamp_limit: float | None = None
    alpha: float = 1.0
    beta: float = 0.0
    activation_situ_beta: float | None = None
    activation_situ_linear_beta: float | None = None
    @classmethod
    def from_configs(
        cls,
        moe_config: FusedMoEConfig,
        quant_config: FusedMoEQuantConfig,
    ) -> ApplyMoEActivationConfig: ...
_DEFAULT_APPLY_MOE_ACTIVATION_CONFIG: ApplyMoEActivationConfig
def _validate_moe_activation_shapes(
    activation: MoEActivation,
    output: torch.Tensor,
    input: torch.Tensor,
    expected_dim: int,
) -> None: ...
def _apply_moe_activation_masked(
    activation: MoEActivation,
    output: torch.Tensor,
    input: torch.Tensor,
    valid_token_counts: torch.Tensor,
    config: ApplyMoEActivationConfig,
) -> torch.Tensor: ...
def silu_and_mul_with_clamp(
    output: torch.Tensor,
    input: torch.Tensor,
    clamp_limit: float,
    topk_ids: torch.Tensor | None = None,
    expert_map: torch.Tensor | None = None,
) -> None: ...
def apply_moe_activation(
    activation: MoEActivation,
    output: torch.Tensor,
    input: torch.Tensor,
    *,
    activation_config: ApplyMoEActivationConfig | None = None,
    topk_ids: torch.Tensor | None = None,
    expert_map: torch.Tensor | None = None,
    valid_token_counts: torch.Tensor | None = None,
) -> torch.Tensor: ...
def situ_and_mul_quant(
    output: torch.Tensor,
    scale: torch.Tensor,
    input: torch.Tensor,
    *,
    beta: float,
    linear_beta: float | None,
    group_size: int = 0,
    num_valid_tokens: torch.Tensor | None = None,
    topk: int = 1,
) -> None: ...
