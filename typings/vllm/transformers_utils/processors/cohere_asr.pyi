# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._dynamo  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from logging import Logger
from random import Random
from torch._C import Generator, device  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.feature_extraction_sequence_utils import SequenceFeatureExtractor  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: Logger
CONSTANT: float
INF_VAL: float
class FilterbankFeatures(nn.Module):
    window: torch.Tensor
    fb: torch.Tensor
    def __init__(self, sample_rate=16000, n_window_size=320, n_window_stride=160, window='hann', normalize='per_feature', n_fft=None, preemph=0.97, nfilt=64, lowfreq=0, highfreq=None, log=True, log_zero_guard_type='add', log_zero_guard_value=..., dither=..., pad_to=16, max_duration=30, frame_splicing=1, exact_pad=False, pad_value=0, mag_power=2.0, use_grads=False, rng=None, nb_augmentation_prob=0.0, nb_max_freq=4000, mel_norm='slaney', stft_exact_pad=False, stft_conv=False, device='cpu'): ...
    @torch._dynamo.disable
    def stft(self, x): ...
    def log_zero_guard_value_fn(self, x): ...
    def get_seq_len(self, seq_len): ...
    @property
    def filter_banks(self): ...
    def splice_frames(self, x, frame_splicing): ...
    def normalize_batch(self, x, seq_len, normalize_type): ...
    @torch.compile
    def forward(self, x, seq_len, linear_spec=False): ...
    log_zero_guard_value: Any
    sample_rate: Any
    win_length: int
    hop_length: int
    n_fft: Any
    stft_pad_amount: Any | None
    exact_pad: Any
    max_duration: Any
    normalize: Any
    log: Any
    dither: Any
    frame_splicing: Any
    nfilt: Any
    preemph: Any
    pad_to: Any
    pad_min_duration: float
    pad_direction: str
    max_length: Any
    pad_value: Any
    mag_power: Any
    use_grads: Any
    _rng: Random | Any
    nb_augmentation_prob: Any
    _nb_max_fft_bin: int
    log_zero_guard_type: Any
    generator: Generator
class CohereASRFeatureExtractor(SequenceFeatureExtractor):
    model_input_names: list[str] = ...
    def __init__(self, feature_size=64, sampling_rate=16000, padding_value=0.0, max_duration=30, n_window_size=320, n_window_stride=160, window='hann', normalize='per_feature', n_fft=None, preemph=0.97, lowfreq=0, highfreq=None, log=True, log_zero_guard_type='add', log_zero_guard_value=..., dither=..., pad_to=16, frame_splicing=1, exact_pad=False, mag_power=2.0, nb_augmentation_prob=0.0, nb_max_freq=4000, mel_norm='slaney', stft_exact_pad=False, stft_conv=False, device='cpu', **kwargs): ...
    @property
    def filterbank(self) -> FilterbankFeatures: ...
    def get_seq_len(self, seq_len): ...
    def __call__(self, raw_speech, sampling_rate=None, return_tensors=None, **kwargs) -> BatchFeature: ...
    max_duration: Any
    hop_length: Any
    _device: device
    _fb_config: dict[str, Any]
    _filterbank: FilterbankFeatures | None
class CohereASRProcessor(ProcessorMixin):
    feature_extractor_class: str = ...
    tokenizer_class: str = ...
    def __init__(self, feature_extractor, tokenizer): ...
    def __call__(self, text=None, audio=None, sampling_rate=None, return_tensors=None, **kwargs): ...
