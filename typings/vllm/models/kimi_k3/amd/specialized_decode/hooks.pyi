# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.amd.specialized_decode.runtime import DecodeConfig
from vllm.models.kimi_k3.amd.specialized_decode.runtime.decode import SpecializedDecode, Step
from vllm.v1.worker.gpu.model_states.interface import ModelState
class SpecializedDecodeMixin:
    model: torch.nn.Module
    specialized_decode_config: DecodeConfig | None
    specialized_decode: SpecializedDecode | None
    def init_specialized_decode(self, config: DecodeConfig | None) -> None: ...
    def build_specialized_decode(self) -> None: ...
    def get_model_state_cls(self) -> type[ModelState]: ...
    def plan_specialized_decode(
        self,
        positions: torch.Tensor,
        intermediate_tensors: Any,
    ) -> Step | None: ...
    def after_specialized_decode_step(self) -> None: ...
