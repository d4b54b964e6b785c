# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing_extensions import Self
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.feature_extraction_sequence_utils import SequenceFeatureExtractor  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
class Lfm3AudioFeatureExtractor(SequenceFeatureExtractor):
    model_input_names: list[str] = ...
    def __init__(
        self,
        feature_size: int = 128,
        sampling_rate: int = 16000,
        n_fft: int = 400,
        hop_length: int = 160,
        win_length: int = 400,
        log_floor: float = -12.0,
        normalization_offset: float = 4.0,
        normalization_divisor: float = 4.0,
        encoder_stride: int = 8,
        padding_value: float = 0.0,
        **kwargs: Any,
    ) -> None: ...
    def num_frames(self, num_samples: int) -> int: ...
    def num_encoder_tokens(self, num_frames: int) -> int: ...
    def _padded_length(self, num_samples: int) -> int: ...
    def _log_mel(self, waveform: torch.Tensor) -> torch.Tensor: ...
    def __call__(
        self,
        raw_speech: np.ndarray | list[np.ndarray],
        sampling_rate: int | None = None,
        return_tensors: str | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    n_fft: int
    hop_length: int
    win_length: int
    log_floor: float
    normalization_offset: float
    normalization_divisor: float
    encoder_stride: int
    mel_filters: Any
class Lfm3AudioProcessor(ProcessorMixin):
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **kwargs: Any) -> Self: ...
    def __init__(
        self,
        feature_extractor: Any,
        tokenizer: Any,
        audio_token: str = '<|audio|>',
    ) -> None: ...
    def __call__(
        self,
        text: str | list[str] | None = None,
        audio: np.ndarray | list[np.ndarray] | None = None,
        return_tensors: str | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    audio_token: str
    audio_token_id: Any
