# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Iterable
from functools import cache
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.activation import ReLUSquaredActivation
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.platforms import current_platform
from vllm.transformers_utils.configs.parakeet import ExtractorConfig, ParakeetConfig
logger: _VllmLogger
class ParakeetProjection(nn.Module):
    def __init__(self, config: ParakeetConfig) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    norm: RMSNorm
    linear1: Linear
    activation: ReLUSquaredActivation
    linear2: Linear
class ProjectedParakeet(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        *,
        dtype: torch.dtype,
        llm_hidden_size: int,
        max_model_len: int,
    ) -> None: ...
    def forward(
        self,
        input_features: torch.Tensor,
        attention_mask: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def _can_skip_missing_named_param(self, target_name: str) -> bool: ...
    config: ParakeetConfig
    encoder: Any
    projection: ParakeetProjection
EPSILON: float
LOG_ZERO_GUARD_VALUE: float
class ParakeetExtractor:
    def __init__(self, config: PreTrainedConfig) -> None: ...
    @staticmethod
    @cache
    def _get_window(win_length: int, device: str) -> torch.Tensor: ...
    @staticmethod
    @cache
    def _get_mel_filters(
        feature_size: int,
        sampling_rate: int,
        n_fft: int,
        device: str,
    ) -> torch.Tensor: ...
    def _torch_extract_fbank_features(self, waveform: torch.Tensor, device: str) -> Any: ...
    @torch.compile(dynamic=True, backend=current_platform.simple_compile_backend)
    def _apply_mel_filters(
        self,
        stft_output: torch.Tensor,
        mel_filters: torch.Tensor,
    ) -> torch.Tensor: ...
    @torch.compile(dynamic=True, backend=current_platform.simple_compile_backend)
    def _apply_preemphasis(
        self,
        input_features: torch.Tensor,
        audio_lengths: torch.Tensor,
    ) -> torch.Tensor: ...
    @torch.compile(dynamic=True, backend=current_platform.simple_compile_backend)
    def _normalize_mel_features(
        self,
        mel_features: torch.Tensor,
        audio_lengths: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _pad_raw_speech(
        self,
        raw_speech: list[torch.Tensor],
        max_len: int,
        device: str,
    ) -> torch.Tensor: ...
    def _clip_sizes(self, audio_len: int) -> list[int]: ...
    def audio_token_count(self, audio_len: int) -> int: ...
    def split_audio_into_clips(self, audio: torch.Tensor) -> list[torch.Tensor]: ...
    def __call__(self, raw_speech: list[np.ndarray], *, device: str = 'cpu') -> dict[str, Any]: ...
    @staticmethod
    def audio_length(raw_config: PreTrainedConfig, audio_tokens: int) -> int: ...
    config: ExtractorConfig
    _clip_target_samples: int
    _tail_min_samples: int
