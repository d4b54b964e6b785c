# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import importlib.util
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.models.minimax_m3.amd.mono.drafter.runner import DrafterRunner
logger: _VllmLogger
def _flydsl_available() -> bool: ...
def config_refusal(vllm_config: VllmConfig) -> str | None: ...
class DrafterDecode:
    def __init__(self, model: Any, vllm_config: VllmConfig) -> None: ...
    def _disable(self, why: str) -> None: ...
    def _ensure_runner(self) -> bool: ...
    def maybe_forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | None: ...
    _model: Any
    _runner: DrafterRunner | None
    _enabled: bool
