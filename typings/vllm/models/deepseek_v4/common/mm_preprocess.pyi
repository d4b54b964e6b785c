# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from collections.abc import Mapping, Sequence
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature, DeepseekV4Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ImageSize, MultiModalDataItems
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.multimodal.processing.processor import (
    MultiModalPromptUpdates,
    MultiModalPromptUpdatesApplyResult,
    PlaceholderFeaturesInfo,
)
COMPRESS_PAD_TO: int
IMAGE_PLACEHOLDER: str
_NORMALIZE_LUT: ndarray[_AnyShape, dtype[Any]]
IMAGE_SENTINEL_BASE_ID: int
IMAGE_SENTINEL_TOKEN_NAMES: tuple[str, str, str, str, str]
def image_sentinel_mask(token_ids: torch.Tensor) -> torch.Tensor: ...
def validate_image_sentinel_ids(tokenizer: Any) -> None: ...
def grid_tokens(
    best_height: Any,
    best_width: Any,
    patch_size: Any,
    downsample_ratio: Any,
) -> tuple[Any, Any, Any]: ...
def solve_resize_ratio(
    height: Any,
    width: Any,
    patch_size: Any,
    downsample_ratio: Any,
    max_n_token: Any,
) -> tuple[Any, Any, Any, Any, Any]: ...
def safe_resize(
    height: Any,
    width: Any,
    best_height: Any,
    best_width: Any,
    patch_size: Any,
    downsample_ratio: Any,
    max_n_token: Any,
) -> tuple[Any, Any, Any, Any]: ...
def load_image(
    image: Image.Image,
    *,
    patch_size: int,
    downsample_ratio: int,
    max_n_token: int,
    min_pixels: int,
    max_wh_ratio: float | None,
    do_rescale: bool = True,
    do_normalize: bool = True,
) -> tuple[Any, Any, Any, Any, Any]: ...
def build_image_block(n_llm_h: int, n_llm_w: int, start_pos: int) -> tuple[Any, Any]: ...
def build_image_block_pad_free(n_llm_h: int, n_llm_w: int) -> tuple[Any, Any]: ...
class DeepseekV4VLImageProcessor:
    def __init__(self, config: DeepseekV4Config) -> None: ...
    def __call__(
        self,
        image: Image.Image,
        *,
        do_rescale: bool = True,
        do_normalize: bool = True,
    ) -> tuple[Any, Any, Any, Any, Any]: ...
    patch_size: Any
    downsample_ratio: Any
    max_n_token: Any
    min_pixels: Any
    max_wh_ratio: Any
class DeepseekV4VLProcessor:
    def __init__(
        self,
        config: DeepseekV4Config,
        *,
        do_rescale: bool = True,
        do_normalize: bool = True,
    ) -> None: ...
    def __call__(
        self,
        text: str | None = None,
        images: Sequence[Image.Image] | None = None,
        return_tensors: str | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    config: DeepseekV4Config
    image_processor: DeepseekV4VLImageProcessor
    do_rescale: bool
    do_normalize: bool
class DeepseekV4VLProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> DeepseekV4Config: ...
    def get_hf_processor(self, **kwargs: object) -> DeepseekV4VLProcessor: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
    def get_image_placeholder_token_id(self) -> int: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
class DeepseekV4VLDummyInputsBuilder(BaseDummyInputsBuilder[DeepseekV4VLProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class DeepseekV4VLMultiModalProcessor(BaseMultiModalProcessor[DeepseekV4VLProcessingInfo]):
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
    def _apply_token_matches_with_placeholders(
        self,
        token_ids: list[int],
        mm_prompt_updates: MultiModalPromptUpdates,
    ) -> tuple[list[int], MultiModalPromptUpdatesApplyResult, Mapping[str, list[PlaceholderFeaturesInfo]]]: ...
IMAGE_START: int
IMAGE_PAD: int
IMAGE: int
IMAGE_NEW_LINE: int
IMAGE_END: int
