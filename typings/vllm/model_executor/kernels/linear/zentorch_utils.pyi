# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
_ZENTORCH_MOE_ACTIVATIONS: frozenset[str]
def _moe_activation_to_str(activation: object) -> str: ...
def has_zentorch_op(op_names: list[str]) -> bool: ...
def is_zentorch_moe_config_supported(moe_config: FusedMoEConfig) -> bool: ...
def is_zentorch_moe_supported(layer: torch.nn.Module) -> bool: ...
__all__ = [
    'has_zentorch_op',
    'is_zentorch_moe_config_supported',
    'is_zentorch_moe_supported',
    '_ZENTORCH_MOE_ACTIVATIONS',
]
