# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.mistral.mistral_large4.amd.specialized_decode.runtime.runner import MonoRunner
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.mistral.mistral_large4.amd.specialized_decode.runtime.spec import DecodeConfig
FAULT_MESSAGE: str
def tp_agree(ok: bool) -> bool: ...
@dataclass(frozen=True)
class Step:
    rows: int
def step_refusal(
    context: Any,
    layer_name: str,
    positions: torch.Tensor,
    widths: Any,
    q: int = 1,
) -> str | None: ...
class SpecializedDecode:
    def __init__(self, model: Any, config: DecodeConfig, max_model_len: int) -> None: ...
    @classmethod
    def build(cls, model: Any, config: DecodeConfig, vllm_config: Any) -> SpecializedDecode: ...
    def _bind(self, context: Any) -> None: ...
    def plan(self, positions: torch.Tensor, intermediate_tensors: Any) -> Step | None: ...
    def run(
        self,
        step: Step,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None,
    ) -> torch.Tensor: ...
    def after_step(self) -> None: ...
    def close(self) -> None: ...
    model: Any
    config: DecodeConfig
    runner: MonoRunner
    layer_name: Any
    index_name: Any
    _closed: bool
    mono_steps: int
    stock_steps: int
