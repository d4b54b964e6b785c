# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import BaseDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.multimodal.video import VIDEO_LOADER_REGISTRY, VideoBackend
from vllm.multimodal.video_decoders import VideoSourceMetadata, VideoTargetMetadata
AUDIO_TARGET_SAMPLE_RATE: int
DEFAULT_IMAGE_MEAN: tuple[float, float, float]
DEFAULT_IMAGE_STD: tuple[float, float, float]
RGBA_BACKGROUND_COLOR: tuple[int, int, int]
@dataclass(slots=True)
class PreprocessConfig:
    patch_height: int = 14
    patch_width: int = 14
    patch_temporal: int = 2
    downsample_factor: int = 2
    min_num_tokens: int = 1
    max_num_image_tokens: int = 4096
    max_num_video_tokens: int = 4096
    use_per_video_token_budget: bool = False
    image_mean: tuple[float, float, float] = ...
    image_std: tuple[float, float, float] = ...
    video_downsample_factor: int = 2
    num_frames_per_video: int = 600
    sampling_fps: float | None = 2.0
    frame_factor: int | None = 2
    max_num_tokens_per_frame: int = 256
    video_frame_timestamp_format: str = 'Time: {timestamp:.2f}s'
    @property
    def token_patch_height(self) -> int: ...
    @property
    def token_patch_width(self) -> int: ...
class NativeVariableSizeImageTransformError(Exception): ...
def _to_rgb(image: Image.Image) -> Image.Image: ...
def _resize(image: Image.Image, target_h: int, target_w: int) -> torch.Tensor: ...
def _resize_frames(frames: torch.Tensor, target_h: int, target_w: int) -> torch.Tensor: ...
def _normalize_pixels(pixels: torch.Tensor, config: PreprocessConfig) -> torch.Tensor: ...
def _least_distortion_fit(
    i_nph: float,
    i_npw: float,
    img_h: int,
    img_w: int,
    patch_h: int,
    patch_w: int,
    min_num_tokens: int,
    max_num_tokens: int,
) -> tuple[int, int]: ...
def _least_distance_fit(
    i_nph: float,
    i_npw: float,
    min_num_tokens: int,
    max_num_tokens: int,
    patch_h: int,
    patch_w: int,
) -> tuple[int, int]: ...
def find_resize_target(
    img_h: int,
    img_w: int,
    patch_h: int,
    patch_w: int,
    min_num_tokens: int,
    max_num_tokens: int,
    resize_to_max_canvas: bool = False,
) -> tuple[tuple[int, int], tuple[int, int]]: ...
def preprocess_image(
    image: Image.Image | np.ndarray | torch.Tensor,
    config: PreprocessConfig,
    resize_to_max_canvas: bool = False,
) -> tuple[torch.Tensor, int]: ...
def preprocess_video(
    frames: list[np.ndarray] | np.ndarray,
    timestamps: list[float],
    config: PreprocessConfig,
    resize_to_max_canvas: bool = False,
) -> tuple[torch.Tensor, list[int], list[float]]: ...
@dataclass(slots=True)
class VideoClipMetadata:
    num_clips: int
    patches_per_clip: int
    clip_timestamps: list[float]
def compute_video_clip_metadata(
    video_tensor: torch.Tensor,
    factored_timestamps: list[float],
    config: PreprocessConfig,
) -> VideoClipMetadata: ...
def _video_patch_count(video_tensor: torch.Tensor, config: PreprocessConfig) -> int: ...
def _preprocess_single_video(
    video_item: object,
    config: PreprocessConfig,
) -> tuple[torch.Tensor, int, list[float]]: ...
@VIDEO_LOADER_REGISTRY.register('muse_spark', video_processor='MuseSparkVideoProcessor')
class MuseSparkOmniVideoBackend(VideoBackend):
    @classmethod
    def compute_frames_index_to_sample(
        cls,
        source: VideoSourceMetadata,
        target: VideoTargetMetadata,
        **kwargs: Any,
    ) -> list[int]: ...
class MuseSparkOmniProcessingInfo(BaseProcessingInfo):
    def get_placeholder(self, modality: str) -> str: ...
    def _has_audio_encoder(self) -> bool: ...
    @cached_property
    def processor_config(self) -> dict[str, Any]: ...
    @property
    def audio_sample_rate(self) -> int: ...
    @cached_property
    def preprocess_config(self) -> PreprocessConfig: ...
    def get_hf_processor(self, **kwargs: object) -> None: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
class MuseSparkOmniDummyInputsBuilder(BaseDummyInputsBuilder[MuseSparkOmniProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: Mapping[str, BaseDummyOptions],
    ) -> MultiModalDataDict: ...
class MuseSparkOmniMultiModalProcessor(BaseMultiModalProcessor[MuseSparkOmniProcessingInfo]):
    def _get_preprocess_config(self) -> PreprocessConfig: ...
    def _apply_hf_processor_main(
        self,
        mm_items: MultiModalDataItems,
        hf_kwargs: Mapping[str, object],
    ) -> BatchFeature: ...
    def _get_mm_fields_config(
        self,
        hf_inputs: BatchFeature,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
    def _get_prompt_updates(
        self,
        mm_items: MultiModalDataItems,
        hf_processor_mm_kwargs: Mapping[str, object],
        out_mm_kwargs: MultiModalKwargsItems,
    ) -> Sequence[PromptUpdate]: ...
