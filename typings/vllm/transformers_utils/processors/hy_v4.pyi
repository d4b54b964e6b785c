# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing_extensions import Self
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from transformers.image_processing_backends import TorchvisionBackend  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.image_utils import OPENAI_CLIP_MEAN, OPENAI_CLIP_STD, PILImageResampling  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    ImagesKwargs,
    ProcessingKwargs,
    ProcessorMixin,
    Unpack,
    VideosKwargs,
)
from transformers.video_processing_utils import BaseVideoProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.transformers_utils.configs.hy_v4 import HYV4VLConfig
def smart_resize(
    height: Any,
    width: Any,
    factor: Any = 32,
    min_pixels: Any = 4096,
    max_pixels: Any = 4194304,
) -> tuple[Any, Any]: ...
def patchify(frames: torch.Tensor, patch_size: int) -> torch.Tensor: ...
class HYV4ImageProcessorKwargs(ImagesKwargs, total=False):  # type: ignore[call-arg]
    min_pixels: int
    max_pixels: int
    patch_size: int
    merge_size: int
    temporal_patch_size: int
    spatial_patch_size: int
class HYV4VLImageProcessor(TorchvisionBackend):
    do_resize: bool = ...
    do_rescale: bool = ...
    do_normalize: bool = ...
    do_convert_rgb: bool = ...
    resample = PILImageResampling.BICUBIC
    size: dict[str, int] = ...
    default_to_square: bool = ...
    image_mean = OPENAI_CLIP_MEAN
    image_std = OPENAI_CLIP_STD
    patch_size: int = ...
    merge_size: int = ...
    temporal_patch_size: int = ...
    spatial_patch_size: int = ...
    min_pixels: None = ...
    max_pixels: None = ...
    valid_kwargs = HYV4ImageProcessorKwargs
    model_input_names: list[str] = ...
    def __init__(self, **kwargs: Unpack[HYV4ImageProcessorKwargs]) -> None: ...
    def _standardize_kwargs(
        self,
        size: Any = None,
        min_pixels: Any = None,
        max_pixels: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def _preprocess(
        self,
        images: Any,
        do_resize: Any,
        size: Any,
        resample: Any,
        do_rescale: Any,
        rescale_factor: Any,
        do_normalize: Any,
        image_mean: Any,
        image_std: Any,
        patch_size: Any,
        merge_size: Any,
        return_tensors: Any,
        disable_grouping: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def get_number_of_image_patches(
        self,
        height: Any,
        width: Any,
        images_kwargs: Any = None,
    ) -> tuple[Any, Any]: ...
def adaptive_resize(
    height: Any,
    width: Any,
    num_frames: Any,
    patch_size: Any = 16,
    merge_size: Any = 2,
    max_pixels: Any = 33554432,
    video_max_image_size: Any = 1024,
    timestamp_token_per_frame: Any = 6,
    timestamp_token_reserve: Any = 2000,
) -> tuple[Any, Any]: ...
class HYV4VideoProcessorKwargs(VideosKwargs, total=False):  # type: ignore[call-arg]
    min_pixels: int
    max_pixels: int
    patch_size: int
    merge_size: int
    spatial_patch_size: int
    temporal_patch_size: int
    min_frames: int
    max_frames: int
    timestamp_token_per_frame: int
    timestamp_token_reserve: int
    video_max_image_size: int
class HYV4VLVideoProcessor(BaseVideoProcessor):
    do_resize: bool = ...
    do_rescale: bool = ...
    do_normalize: bool = ...
    do_convert_rgb: bool = ...
    do_sample_frames: bool = ...
    resample = PILImageResampling.BICUBIC
    size: dict[str, int] = ...
    image_mean: list[float] = ...
    image_std: list[float] = ...
    min_pixels: None = ...
    max_pixels: None = ...
    patch_size: int = ...
    merge_size: int = ...
    temporal_patch_size: int = ...
    spatial_patch_size: int = ...
    fps: int = ...
    min_frames: int = ...
    max_frames: int = ...
    timestamp_token_per_frame: int = ...
    timestamp_token_reserve: int = ...
    video_max_image_size: int = ...
    valid_kwargs = HYV4VideoProcessorKwargs
    model_input_names: list[str] = ...
    def __init__(self, **kwargs: Unpack[HYV4VideoProcessorKwargs]) -> None: ...
    def _standardize_kwargs(
        self,
        size: Any = None,
        min_pixels: Any = None,
        max_pixels: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def preprocess(self, videos: Any, **kwargs: Unpack[HYV4VideoProcessorKwargs]) -> Any: ...
    def sample_frames(
        self,
        metadata: Any,
        num_frames: Any = None,
        fps: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def _preprocess(
        self,
        videos: Any,
        do_resize: Any = True,
        size: Any = None,
        do_convert_rgb: Any = True,
        do_rescale: Any = True,
        rescale_factor: Any = ...,
        do_normalize: Any = True,
        image_mean: Any = None,
        image_std: Any = None,
        patch_size: Any = 16,
        merge_size: Any = 2,
        timestamp_token_per_frame: Any = None,
        timestamp_token_reserve: Any = None,
        video_max_image_size: Any = None,
        return_tensors: Any = None,
        **kwargs: Any,
    ) -> Any: ...
def vision_token_grid(grid_thw: Any, config: Any, modality: Any) -> tuple[Any, Any, Any]: ...
def vision_token_count(grid_thw: Any, config: Any, modality: Any) -> Any: ...
class HYV4VLProcessorKwargs(ProcessingKwargs, total=False):  # type: ignore[call-arg]
    images_kwargs: HYV4ImageProcessorKwargs
    videos_kwargs: HYV4VideoProcessorKwargs
    _defaults: dict[str, dict[str, bool]] = ...
class HYV4VLProcessor(ProcessorMixin):
    valid_processor_kwargs = HYV4VLProcessorKwargs
    def __init__(
        self,
        image_processor: Any,
        tokenizer: Any,
        video_processor: Any,
        config: Any = None,
        chat_template: Any = None,
    ) -> None: ...
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **kwargs: Any) -> Self: ...
    def get_placeholder(self, modality: str) -> str: ...
    def get_replacement(self, modality: Any, grid: Any, timestamps: Any = None) -> Any: ...
    def __call__(
        self,
        images: Any = None,
        text: Any = None,
        videos: Any = None,
        second_per_grid_ts: Any = None,
        **kwargs: Unpack[HYV4VLProcessorKwargs],
    ) -> Any: ...
    config: Any | HYV4VLConfig
