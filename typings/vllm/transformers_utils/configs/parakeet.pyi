# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from dataclasses import dataclass
from transformers import ParakeetEncoderConfig, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class ParakeetConfig(ParakeetEncoderConfig):
    def __init__(
        self,
        llm_hidden_size: int,
        projection_hidden_size: int,
        projection_bias: bool,
        sampling_rate: int,
        projection_eps: float = 1e-05,
        **kwargs: Any,
    ) -> None: ...
    @staticmethod
    def from_hf_config(
        config: PreTrainedConfig,
        *,
        llm_hidden_size: int,
        max_model_len: int,
    ) -> ParakeetConfig: ...
    llm_hidden_size: int
    projection_hidden_size: int
    projection_bias: bool
    sampling_rate: int
    projection_eps: float
@dataclass(kw_only=True, frozen=True, slots=True)
class ExtractorConfig:
    feature_size: int
    sampling_rate: int
    subsampling_factor: int
    subsampling_conv_kernel_size: int
    subsampling_conv_stride: int
    hop_length: int = 160
    clip_duration_s: int = 30
    clip_min_duration_s: float = 0.1
    win_length: int = 400
    preemphasis: float = 0.97
    n_fft: int = 512
    padding_value: float = 0.0
    @classmethod
    def from_hf_config(cls, config: PreTrainedConfig) -> ExtractorConfig: ...
