# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.fused_moe.activation import ApplyMoEActivationConfig, MoEActivation
_EXP_FTZ: str
_SILU_IMPL: str
_GELU_IMPL: str
_RELU2_IMPL: str
_GELU_TANH_IMPL: str
_CLAMPED_SILU_IMPL: str
_HUMMING_ACTIVATIONS: dict[MoEActivation, dict[str, str]]
def get_humming_activation(
    activation: MoEActivation,
    config: ApplyMoEActivationConfig | None = None,
) -> dict[str, str]: ...
