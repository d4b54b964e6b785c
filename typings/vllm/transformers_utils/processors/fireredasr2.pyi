# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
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
    def __init__(self, dim, means, inverse_std_variences): ...
    def __call__(self, x): ...
    dim: Any
    means: ndarray[_AnyShape, dtype[Any]]
    inverse_std_variences: ndarray[_AnyShape, dtype[Any]]
class KaldifeatFbank:
    def __init__(self, num_mel_bins=80, frame_length=25, frame_shift=10, dither=1.0): ...
    def __call__(self, sample_rate, wav_np, is_train=False): ...
    dither: Any
    opts: Any
class FireRedASR2FeatureExtractor(SequenceFeatureExtractor):
    model_input_names: list[str] = ...
    def __init__(self, feature_size=80, sampling_rate=16000, chunk_length=30, padding_value=0.0, return_attention_mask=False, dim=80, means=None, inverse_std_variences=None, num_mel_bins=80, frame_length=25, frame_shift=10, dither=0.0, max_length=3000, downsample_rate=2, left_context=3, right_context=3, **kwargs): ...
    def __call__(self, raw_speech: np.ndarray | list[float] | list[np.ndarray] | list[list[float]], truncation: bool=True, pad_to_multiple_of: int | None=None, return_tensors: str | TensorType | None=None, return_attention_mask: bool | None=None, padding: str | None='longest', max_length: int | None=None, sampling_rate: int | None=None, do_normalize: bool | None=None, **kwargs) -> BatchFeature: ...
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
    def from_pretrained(cls, pretrained_model_name_or_path, **kwargs): ...
    def __init__(self, feature_extractor, tokenizer, audio_token='<|AUDIO|>'): ...
    def get_decoder_prompt_ids(self, task=None, language=None, no_timestamps=True): ...
    def __call__(self, *args, **kwargs): ...
    def get_prompt_ids(self, text: str, return_tensors='np'): ...
    current_processor: Any
    _in_target_context_manager: bool
    audio_token: Any
    audio_token_id: Any
