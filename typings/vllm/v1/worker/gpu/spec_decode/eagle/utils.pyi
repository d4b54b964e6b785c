# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
def _should_share(eagle: nn.Module, flag: str, draft: Any, target: Any) -> bool: ...
def share_target_lm_head(
    draft_model: nn.Module,
    target_lm_head: nn.Module | None,
    quantization: Literal['fp8', 'nvfp4'] | None,
    can_share: bool = True,
) -> nn.Module | None: ...
def get_target_lm_head(target_model: nn.Module, target_language_model: nn.Module) -> Any: ...
def maybe_share_target_embed(
    draft_model: nn.Module,
    draft_inner: nn.Module,
    target_inner: nn.Module,
) -> None: ...
def load_eagle_model(target_model: nn.Module, vllm_config: VllmConfig) -> nn.Module: ...
