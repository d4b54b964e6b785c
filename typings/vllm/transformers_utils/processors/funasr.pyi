# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing_extensions import Self
from typing import Any
from vllm.logger import _VllmLogger
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.feature_extraction_sequence_utils import SequenceFeatureExtractor  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.utils import TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
def apply_cmvn(inputs: Any, cmvn: Any) -> Any: ...
def apply_lfr(inputs: Any, lfr_m: Any, lfr_n: Any) -> Any: ...
def load_cmvn(cmvn_file: Any) -> Any: ...
class WavFrontend(nn.Module):
    def __init__(
        self,
        cmvn_file: str = 'null',
        fs: int = 16000,
        window: str = 'hamming',
        n_mels: int = 80,
        frame_length: int = 25,
        frame_shift: int = 10,
        filter_length_min: int = -1,
        filter_length_max: int = -1,
        lfr_m: int = 1,
        lfr_n: int = 1,
        dither: float = 1.0,
        snip_edges: bool = True,
        upsacle_samples: bool = True,
        **kwargs: Any,
    ) -> None: ...
    def output_size(self) -> int: ...
    def forward(
        self,
        input: torch.Tensor,
        input_lengths: Any,
        **kwargs: Any,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    fs: int
    window: str
    n_mels: int
    frame_length: int
    frame_shift: int
    filter_length_min: int
    filter_length_max: int
    lfr_m: int
    lfr_n: int
    cmvn_file: str
    dither: float
    snip_edges: bool
    upsacle_samples: bool
    cmvn: Any
class FunASRFeatureExtractor(SequenceFeatureExtractor):
    model_input_names: list[str] = ...
    def __init__(
        self,
        feature_size: Any = 80,
        sampling_rate: Any = 16000,
        hop_length: Any = 160,
        chunk_length: Any = 30,
        n_fft: Any = 400,
        padding_value: Any = 0.0,
        dither: Any = 0.0,
        max_length: Any = 1000,
        return_attention_mask: Any = False,
        **kwargs: Any,
    ) -> None: ...
    def extract_fbank(
        self,
        data: Any,
        data_len: Any = None,
        data_type: str = 'sound',
        frontend: Any = None,
        **kwargs: Any,
    ) -> tuple[Any, Any]: ...
    def __call__(
        self,
        raw_speech: np.ndarray | list[float] | list[np.ndarray] | list[list[float]],
        truncation: bool = True,
        pad_to_multiple_of: int | None = None,
        return_tensors: str | TensorType | None = None,
        return_attention_mask: bool | None = None,
        padding: str | None = 'max_length',
        max_length: int | None = None,
        sampling_rate: int | None = None,
        do_normalize: bool | None = None,
        device: str | None = 'cpu',
        return_token_timestamps: bool | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    frontend_conf: Any
    max_length: Any
    n_fft: Any
    hop_length: Any
    chunk_length: Any
    n_samples: Any
    nb_max_frames: Any
    sampling_rate: Any
    dither: Any
class FunASRProcessor(ProcessorMixin):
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
