# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing_extensions import Self
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from typing import Any
from vllm.logger import _VllmLogger
import numpy as np
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.feature_extraction_sequence_utils import SequenceFeatureExtractor  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.utils import TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
class CMVN:
    def __init__(self, dim: Any, means: Any, inverse_std_variences: Any) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    dim: Any
    means: ndarray[_AnyShape, dtype[Any]]
    inverse_std_variences: ndarray[_AnyShape, dtype[Any]]
class KaldifeatFbank:
    def __init__(
        self,
        num_mel_bins: Any = 80,
        frame_length: Any = 25,
        frame_shift: Any = 10,
        dither: Any = 1.0,
    ) -> None: ...
    def __call__(self, sample_rate: Any, wav_np: Any, is_train: Any = False) -> Any: ...
    dither: Any
    opts: Any
class FireRedASR2FeatureExtractor(SequenceFeatureExtractor):
    model_input_names: list[str] = ...
    def __init__(
        self,
        feature_size: Any = 80,
        sampling_rate: Any = 16000,
        chunk_length: Any = 30,
        padding_value: Any = 0.0,
        return_attention_mask: Any = False,
        dim: Any = 80,
        means: Any = None,
        inverse_std_variences: Any = None,
        num_mel_bins: Any = 80,
        frame_length: Any = 25,
        frame_shift: Any = 10,
        dither: Any = 0.0,
        max_length: Any = 3000,
        downsample_rate: Any = 2,
        left_context: Any = 3,
        right_context: Any = 3,
        **kwargs: Any,
    ) -> None: ...
    def __call__(
        self,
        raw_speech: np.ndarray | list[float] | list[np.ndarray] | list[list[float]],
        truncation: bool = True,
        pad_to_multiple_of: int | None = None,
        return_tensors: str | TensorType | None = None,
        return_attention_mask: bool | None = None,
        padding: str | None = 'longest',
        max_length: int | None = None,
        sampling_rate: int | None = None,
        do_normalize: bool | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    chunk_length: Any
    max_length: Any
    dim: Any
    means: Any
    inverse_std_variences: Any
    num_mel_bins: Any
    frame_length: Any
    frame_shift: Any
    dither: Any
    sampling_rate: Any
    downsample_rate: Any
    context: Any
    cmvn: CMVN
    fbank: KaldifeatFbank
class FireRedASR2Processor(ProcessorMixin):
    feature_extractor_class: str = ...
    tokenizer_class: tuple[str, str] = ...
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **kwargs: Any) -> Self: ...
    def __init__(
        self,
        feature_extractor: Any,
        tokenizer: Any,
        audio_token: Any = '<|AUDIO|>',
    ) -> None: ...
    def get_decoder_prompt_ids(
        self,
        task: Any = None,
        language: Any = None,
        no_timestamps: Any = True,
    ) -> Any: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def get_prompt_ids(self, text: str, return_tensors: Any = 'np') -> Any: ...
    current_processor: Any
    _in_target_context_manager: bool
    audio_token: Any
    audio_token_id: Any
