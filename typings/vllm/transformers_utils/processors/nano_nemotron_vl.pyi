# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import importlib.util
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeVar
import numpy.typing as npt
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature, PreTrainedConfig, TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.models.parakeet import ParakeetExtractor
from vllm.multimodal.inputs import AudioItem
from vllm.multimodal.processing.processor import PromptUpdateDetails
from vllm.platforms import current_platform
from vllm.tokenizers.hf import HfTokenizer
logger: _VllmLogger
_T = TypeVar('_T')
IMG_START: str
IMG_END: str
IMG_CONTEXT: str
AUDIO_START: str
AUDIO_END: str
AUDIO_CONTEXT: str
DEFAULT_NUM_TILES: int
def calculate_timestamps(
    indices: list[int] | torch.Tensor,
    frame_duration_ms: int,
) -> list[Any]: ...
@torch.compile(dynamic=True, backend=current_platform.simple_compile_backend)
def _bicubic_resize_and_normalize(
    tensor: torch.Tensor,
    size: tuple[int, int] | None = None,
    norm_mean: torch.Tensor | None = None,
    norm_std: torch.Tensor | None = None,
    do_cpu_normalize: bool = True,
    dtype: torch.dtype = ...,
) -> torch.Tensor: ...
@cache
def _cvcuda_available() -> bool: ...
_CVCUDA_SCRATCH_BYTES: int
_cvcuda_scratch_reserved: set[int]
_upload_streams: dict[int, torch.cuda.Stream]
def _upload_stream(device_index: int) -> torch.cuda.Stream: ...
class _CudaArrayOnStream:
    def __init__(self, tensor: torch.Tensor, stream: int) -> None: ...
    __cuda_array_interface__: dict[Any, Any]
def cvcuda_bicubic_resize(
    frames: torch.Tensor,
    size: tuple[int, int],
    device: torch.device,
    max_chunk_bytes: int = ...,
) -> torch.Tensor: ...
def _pil_to_nhwc_tensor(image: Image.Image) -> torch.Tensor: ...
def dynamic_preprocess(
    image: Image.Image,
    *,
    image_size: int = 512,
    max_num_tiles: int = 12,
    use_thumbnail: bool = True,
    norm_mean: torch.Tensor | None = None,
    norm_std: torch.Tensor | None = None,
    do_cpu_normalize: bool = True,
    dtype: torch.dtype = ...,
) -> torch.Tensor: ...
def _compute_aspect_preserving_size(
    orig_w: int,
    orig_h: int,
    target_num_patches: int,
    patch_size: int,
    downsample_ratio: float,
) -> tuple[int, int]: ...
def get_video_target_size_and_feature_size(
    orig_w: int,
    orig_h: int,
    target_patches: int,
    maintain_aspect_ratio: bool,
    patch_size: int,
    downsample_ratio: float,
) -> tuple[int, int, int]: ...
def video_to_pixel_values(
    video: npt.NDArray,
    *,
    input_size: int,
    video_target_num_patches: int | None = None,
    video_maintain_aspect_ratio: bool = False,
    patch_size: int = 16,
    downsample_ratio: float = 0.5,
    norm_mean: torch.Tensor | None = None,
    norm_std: torch.Tensor | None = None,
    do_cpu_normalize: bool = True,
    dtype: torch.dtype = ...,
) -> torch.Tensor: ...
class DynamicResolutionImageTiler:
    CONV_MERGING: bool = ...
    PIXEL_SHUFFLE: bool = ...
    USE_THUMBNAIL: bool = ...
    def __init__(
        self,
        *,
        max_model_len: int,
        patch_size: int,
        min_num_patches: int,
        max_num_patches: int,
        downsample_ratio: int,
        norm_mean: Sequence[float],
        norm_std: Sequence[float],
        do_cpu_normalize: bool = True,
        factor_max: float = 1.0,
        use_thumbnail: bool = False,
    ) -> None: ...
    def _get_num_embeddings(self, width: int, height: int) -> int: ...
    def width_and_height_for_max_num_tokens_available(
        self,
        target_num_tokens_post_shuffle: int,
    ) -> tuple[int, int]: ...
    def max_num_tokens_available(self, text_prompt_length: int) -> int: ...
    @dataclass(slots=True)
    class DynamicResolutionParams:
        media: Image.Image
        num_tiles: int
        num_embeddings: int
        patch_size: tuple[int, int]
    def get_image_tensors(
        self,
        params_per_image: Sequence[DynamicResolutionParams],
        dtype: torch.dtype = ...,
    ) -> tuple[list[torch.Tensor], list[int]]: ...
    def get_target_size(self, params: DynamicResolutionParams) -> tuple[int, int]: ...
    def apply_params(
        self,
        params: DynamicResolutionParams,
        dtype: torch.dtype = ...,
    ) -> list[torch.Tensor]: ...
    def process_media(
        self,
        media: Image.Image,
        num_tokens_available: int,
    ) -> tuple[DynamicResolutionParams, int]: ...
    def compute_params(
        self,
        media_list: list[Image.Image],
        num_tokens_available: int,
    ) -> list[DynamicResolutionParams]: ...
    @staticmethod
    def stack(images: list[torch.Tensor] | torch.Tensor, patch_size: int) -> torch.Tensor: ...
    _patch_size: int
    _max_model_len: int
    _min_num_patches: int
    _max_num_patches: int | float
    _factor_max: float
    norm_mean: Tensor
    norm_std: Tensor
    do_cpu_normalize: bool
    _downsample_ratio: Any
class BaseNanoNemotronVLProcessor(ABC):
    def __init__(
        self,
        config: PreTrainedConfig,
        tokenizer: HfTokenizer,
        *args: Any,
        max_model_len: int,
        max_num_tiles: int | None = None,
        do_cpu_normalize: bool = True,
        device_resize: bool = False,
        **kwargs: Any,
    ) -> None: ...
    @staticmethod
    def use_dynamic_resolution(config: PreTrainedConfig) -> bool: ...
    @property
    @abstractmethod
    def image_token_id(self) -> int: ...
    @abstractmethod
    def get_image_repl(self, feature_size: int, num_patches: int | None) -> PromptUpdateDetails: ...
    def get_num_image_tokens(
        self,
        *,
        image_width: int,
        image_height: int,
        max_num_tiles: int,
    ) -> int: ...
    def _estimate_image_resize_bytes(
        self,
        images: Sequence[Image.Image],
        resize_sizes: Sequence[tuple[int, int]],
        pixels: int,
        *,
        concatenates: bool = False,
    ) -> int: ...
    @staticmethod
    def _validate_image_preprocessing_budget(size_bytes: int, limit: int) -> None: ...
    def _images_to_pixel_values_lst(
        self,
        images: list[Image.Image],
        max_num_tiles: int,
    ) -> list[torch.Tensor]: ...
    def _preprocess_image(
        self,
        text: list[str],
        images: list[Image.Image],
        max_num_tiles: int,
    ) -> tuple[list[str], dict[str, Any]]: ...
    def _make_batch_input(self, input_item: _T | list[_T] | None = None) -> list[_T]: ...
    @abstractmethod
    def __call__(
        self,
        text: str | list[str] | None = None,
        images: Image.Image | list[Image.Image] | None = None,
        *,
        return_tensors: str | TensorType | None = None,
        max_num_tiles: int | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    device_resize: bool
    config: PreTrainedConfig
    tokenizer: HfTokenizer
    max_num_tiles: int
    num_image_token: int
    image_size: int
    use_thumbnail: bool
    do_cpu_normalize: bool
    norm_mean: Tensor
    norm_std: Tensor
    dynamic_tiler: DynamicResolutionImageTiler | None
    dtype: _torch__C_dtype
class NanoNemotronVLProcessor(BaseNanoNemotronVLProcessor):
    def __init__(
        self,
        config: PreTrainedConfig,
        tokenizer: HfTokenizer,
        *,
        max_model_len: int,
        max_num_tiles: int | None = None,
        video_token: str | None = None,
        video_pruning_rate: float | None = None,
        use_audio_in_video: bool = False,
        do_rescale: bool = True,
        do_normalize: bool = True,
        device_resize: bool = False,
    ) -> None: ...
    @cached_property
    def num_video_token(self) -> int: ...
    @property
    def supports_video(self) -> bool: ...
    @property
    def video_token_id(self) -> int: ...
    @property
    def image_token_id(self) -> int: ...
    def _videos_to_pixel_values_lst(
        self,
        videos: list[npt.NDArray],
        *,
        dtype: torch.dtype = ...,
    ) -> list[torch.Tensor]: ...
    def _video_frame_size(self, video: npt.NDArray) -> tuple[int, int]: ...
    def _preprocess_video(
        self,
        text: list[str],
        videos: list[tuple[npt.NDArray, dict[str, Any]]],
    ) -> tuple[list[str], dict[str, Any]]: ...
    def _preprocess_audio(
        self,
        text: list[str],
        audios: list[npt.NDArray],
    ) -> tuple[list[str], dict[str, Any]]: ...
    def __call__(
        self,
        text: str | list[str] | None = None,
        images: Image.Image | list[Image.Image] | None = None,
        videos: tuple[npt.NDArray, dict[str, Any]] | list[tuple[npt.NDArray, dict[str, Any]]] | None = None,
        audios: AudioItem | list[AudioItem] | None = None,
        *,
        return_tensors: str | TensorType | None = None,
        max_num_tiles: int | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    def get_image_repl(self, feature_size: int, num_patches: int | None) -> PromptUpdateDetails: ...
    def get_audio_repl(self, audio: npt.NDArray) -> PromptUpdateDetails: ...
    @classmethod
    def get_video_repl(
        cls,
        *,
        tokens_per_frame: list[int],
        frames_indices: list[int],
        frame_duration_ms: int,
        tokenizer: HfTokenizer,
        img_start_token_ids: list[int],
        img_end_token_ids: list[int],
        img_context_token_ids: list[int],
        video_temporal_patch_size: int = 1,
        select_token_ids: bool = False,
    ) -> PromptUpdateDetails: ...
    video_token: str | None
    video_pruning_rate: float | None
    use_audio_in_video: bool
    video_temporal_patch_size: int
    video_maintain_aspect_ratio: bool
    video_target_num_patches: int | None
    audio_extractor: ParakeetExtractor | None
    _img_start_token_ids: Any
    _img_end_token_ids: Any
    _img_context_token_ids: Any
