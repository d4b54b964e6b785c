# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from logging import Logger
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
_HAS_TORCHAUDIO: bool
logger: Logger
_PIXEL_MEAN: list[float]
_PIXEL_STD: list[float]
_mean_std_cache: dict[str, tuple[torch.Tensor, torch.Tensor]]
@dataclass(slots=True)
class ImageInput:
    image: Any
    max_pixels: int | None = None
    min_pixels: int | None = None
@dataclass(slots=True)
class VideoInput:
    video: Any
    min_pixels: int | None = None
    max_pixels: int | None = None
    total_max_pixels: int | None = None
    fps: float | None = None
    num_frames: int | None = None
    max_frames: int | None = None
    min_frames: int | None = None
    do_include_last_frame: bool | None = False
    start_time: float | None = None
    end_time: float | None = None
    segment_type: Literal['individual', 'partial'] = 'individual'
@dataclass(slots=True)
class AudioInput:
    audio: Any
@dataclass(slots=True)
class VideoAudioInput:
    video: Any
    audio: Any
    min_pixels: int | None = None
    max_pixels: int | None = None
    total_max_pixels: int | None = None
    fps: float | None = None
    num_frames: int | None = None
    max_frames: int | None = None
    min_frames: int | None = None
    do_include_last_frame: bool | None = False
    start_time: float | None = None
    end_time: float | None = None
    segment_type: Literal['individual', 'partial'] = 'individual'
@dataclass(slots=True)
class Content:
    type: Literal['text', 'image', 'video', 'audio', 'video_audio']
    content: Any
    is_target: bool | None = None
@dataclass(slots=True)
class MiMoVLInputSample:
    input_ids: torch.Tensor
    labels: torch.Tensor | None
    pixel_values: list[torch.Tensor]
    pixel_values_videos: list[torch.Tensor]
    image_thw_grids: list[torch.Tensor]
    video_thw_grids: list[torch.Tensor]
    audio_inputs: list[torch.Tensor]
    second_per_grid_ts: list[float] = field(default_factory=list)
    video_start_times: list[float] = field(default_factory=list)
    audio_token_lens: list[int] = field(default_factory=list)
    va_audio_inputs: list[torch.Tensor] = field(default_factory=list)
    video_audio_n_segs: list[int] = field(default_factory=list)
    video_audio_seg_lens: list[int] = field(default_factory=list)
    position_ids: torch.Tensor | None = None
    rope_deltas: torch.Tensor | None = None
    extra: dict[Any, Any] = field(default_factory=dict)
def _format_timestamp(ts: float) -> str: ...
def _smart_resize(h: int, w: int, factor: int, min_px: int, max_px: int) -> tuple[int, int]: ...
def _standardize(images: torch.Tensor) -> torch.Tensor: ...
def _transform_batch(
    frames: torch.Tensor,
    factor: int,
    min_px: int,
    max_px: int,
    device: torch.device | None = None,
) -> tuple[torch.Tensor, int, int]: ...
def _transform_single(
    img: Any,
    factor: int,
    min_px: int,
    max_px: int,
    device: torch.device | None = None,
) -> tuple[torch.Tensor, int, int]: ...
class MiMoVLProcessor:
    def __init__(
        self,
        tokenizer: Any,
        patch_size: int = 14,
        merge_size: int = 2,
        temporal_patch_size: int = 2,
        temporal_compression_ratio: int = 1,
        use_video_timestamps: bool = True,
        video_audio_interleave_length: int = 0,
        audio_kernel_size: int = 3,
        audio_stride_size: int = 2,
        audio_avg_pooler: int = 2,
        audio_sampling_rate: int = 24000,
        audio_nfft: int = 960,
        audio_hop_length: int = 240,
        audio_window_size: int = 960,
        audio_fmin: float = 0.0,
        audio_fmax: float | None = None,
        audio_n_mels: int = 128,
        audio_segment_size: int = 6000,
        audio_channels: int = 8,
        audio_group_size: int = 4,
        audio_input_id_per_second: float = 25.0,
        audio_zeroemb_idx: int = 4096,
        image_min_pixels: int | None = None,
        image_max_pixels: int | None = None,
        video_min_pixels: int | None = None,
        video_max_pixels: int | None = None,
        video_total_max_pixels: int | None = None,
        fps: float | None = None,
        num_frames: int | None = None,
        max_frames: int | None = None,
        min_frames: int | None = None,
        image_token_id: int | None = None,
        video_token_id: int | None = None,
        audio_token_id: int | None = None,
        vision_start_token_id: int | None = None,
        vision_end_token_id: int | None = None,
        audio_start_token_id: int | None = None,
        audio_end_token_id: int | None = None,
        video_start_token_id: int | None = None,
        video_end_token_id: int | None = None,
        pad_token_id: int | None = None,
        rope_type: str = 'rope',
        video_process_num_threads: int = 16,
        device: Any | None = None,
        **kwargs: Any,
    ) -> None: ...
    @property
    def mel_spectrogram(self) -> Any: ...
    def _resolve_img_kw(self, img: ImageInput) -> dict[Any, Any]: ...
    def _resolve_vid_kw(self, vid: VideoInput) -> dict[Any, Any]: ...
    def preprocess_audio(self, audio: Any) -> tuple[torch.Tensor, int]: ...
    def process_image(self, image: ImageInput) -> torch.Tensor: ...
    def process_video(
        self,
        video_input: VideoInput,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, dict[Any, Any]]: ...
    def process_audio(self, audio: AudioInput) -> Any: ...
    def _flatten_visual(
        self,
        visual: torch.Tensor,
        kind: str,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def process(self, contents: list[Content], verbose: bool = False) -> MiMoVLInputSample: ...
    tokenizer: Any
    video_process_num_threads: int
    device: _torch__C_device | Any | None
    rope_type: str
    use_video_timestamps: Literal[True]
    video_audio_interleave_length: int
    image_token_id: int | None
    video_token_id: int | None
    audio_token_id: int | None
    vision_start_token_id: int | None
    vision_end_token_id: int | None
    audio_start_token_id: int | None
    audio_end_token_id: int | None
    video_start_token_id: int | None
    video_end_token_id: int | None
    pad_token_id: int | None
    patch_size: int
    merge_size: int
    temporal_patch_size: int
    temporal_compression_ratio: int
    audio_sampling_rate: int
    audio_nfft: int
    audio_hop_length: int
    audio_window_size: int
    audio_fmin: float
    audio_fmax: float | None
    audio_n_mels: int
    audio_segment_size: int
    audio_kernel_size: int
    audio_stride_size: int
    audio_avg_pooler: int
    audio_channels: int
    audio_group_size: int
    audio_input_id_per_second: float
    _mel_spec_kwargs: dict[str, float | None]
    _mel_spectrogram: Any | None
    _resamplers: OrderedDict[Any, Any]
    _resamplers_max: int
    audio_zeroemb_idxs: Tensor
    _img_kw: dict[str, int]
    _vid_kw: dict[str, float | None | int]
class MiMoOmniProcessor(ProcessorMixin):
    attributes: list[str] = ...
    tokenizer_class: str = ...
    _IMG_RE: Any = ...
    _VID_RE: Any = ...
    _AUD_RE: Any = ...
    _MM_RE: Any = ...
    def __init__(
        self,
        tokenizer: Any,
        *,
        patch_size: int = 14,
        merge_size: int = 2,
        temporal_patch_size: int = 2,
        temporal_compression_ratio: int = 1,
        image_min_pixels: int | None = None,
        image_max_pixels: int | None = None,
        video_min_pixels: int | None = None,
        video_max_pixels: int | None = None,
        video_total_max_pixels: int | None = None,
        fps: float = 2.0,
        num_frames: int | None = None,
        max_frames: int = 256,
        min_frames: int = 8,
        video_audio_interleave_length: int = 0,
        audio_sampling_rate: int = 24000,
        audio_nfft: int = 960,
        audio_hop_length: int = 240,
        audio_window_size: int = 960,
        audio_fmin: float = 0.0,
        audio_fmax: float | None = None,
        audio_n_mels: int = 128,
        audio_segment_size: int = 6000,
        audio_kernel_size: int = 3,
        audio_stride_size: int = 2,
        audio_avg_pooler: int = 2,
        audio_channels: int = 8,
        audio_group_size: int = 4,
        audio_input_id_per_second: float = 25.0,
        audio_zeroemb_idx: int = 4096,
        image_token_id: int | None = None,
        video_token_id: int | None = None,
        audio_token_id: int | None = None,
        vision_start_token_id: int | None = None,
        vision_end_token_id: int | None = None,
        audio_start_token_id: int | None = None,
        audio_end_token_id: int | None = None,
        video_start_token_id: int | None = None,
        video_end_token_id: int | None = None,
        rope_type: str = 'rope',
    ) -> None: ...
    @classmethod
    def from_hf_config(cls, tokenizer: Any, hf_config: Any) -> MiMoOmniProcessor: ...
    @property
    def image_token(self) -> str: ...
    @property
    def video_token(self) -> str: ...
    @property
    def image_processor(self) -> Any: ...
    def _modality(self, token: str) -> str: ...
    def __call__(
        self,
        text: str | list[str] | None = None,
        images: Any = None,
        videos: Any = None,
        audio: Any = None,
        video_audio: Any = None,
        return_tensors: str | TensorType | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    tokenizer: Any
    mimo_processor: MiMoVLProcessor
