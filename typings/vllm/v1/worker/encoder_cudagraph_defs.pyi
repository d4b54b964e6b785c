# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
import torch  # type: ignore[import-not-found, import-untyped]
EncoderCudaGraphPaddingLogic = Callable[[torch.Tensor, torch.Tensor], None]
ENCODER_CUDAGRAPH_AXIS_KEYS_KWARG: str
@dataclass(slots=True)
class EncoderItemSpec:
    input_size: int
    output_tokens: int
    path_output_tokens: dict[str, int] = field(default_factory=dict)
    def get_path_output_tokens(self, path: str) -> int: ...
@dataclass(frozen=True, slots=True)
class EncoderCudaGraphPathConfig:
    min_token_budget: int | None = None
    allow_zero_tokens: bool = False
@dataclass(slots=True)
class EncoderCudaGraphConfig:
    modalities: list[str]
    buffer_keys: list[str]
    out_hidden_size: int
    padding_logics: dict[str, EncoderCudaGraphPaddingLogic] = field(default_factory=dict)
    max_frames_per_video: int = 1
    paths: dict[str, EncoderCudaGraphPathConfig] = field(default_factory=_any_value)
    capture_axes: tuple[tuple[Hashable, ...], ...] = ()
    eager_fallback_fast_path: bool = False
@dataclass(slots=True)
class EncoderCudaGraphCaptureInputs:
    values: dict[str, torch.Tensor]
@dataclass(slots=True)
class EncoderCudaGraphReplayBuffers:
    values: dict[str, torch.Tensor | None]
