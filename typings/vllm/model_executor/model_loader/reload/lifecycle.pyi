# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig
_weight_update_active: bool
def weight_update_active() -> bool: ...
def start_reload(model: torch.nn.Module) -> None: ...
def finish_reload(
    model: torch.nn.Module,
    model_config: ModelConfig,
    device: torch.device,
) -> None: ...
__all__ = ['finish_reload', 'start_reload', 'weight_update_active']
