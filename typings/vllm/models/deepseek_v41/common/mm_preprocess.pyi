# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from typing import Literal
from collections.abc import Mapping, Sequence
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ImageSize, MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.transformers_utils.configs.deepseek_v41 import DeepseekV41Config
IMAGE_PLACEHOLDER: str
_NORMALIZE_LUT: ndarray[_AnyShape, dtype[Any]]
IMAGE_SENTINEL_BASE_ID: int
def image_sentinel_mask(token_ids: torch.Tensor) -> torch.Tensor: ...
def validate_image_sentinel_ids(tokenizer: Any) -> None: ...
def llm_grid(
    best_height: Any,
    best_width: Any,
    patch_size: Any,
    downsample_ratio: Any,
) -> tuple[Any, Any]: ...
def num_image_tokens(n_llm_h: int, n_llm_w: int) -> int: ...
def solve_resize_ratio(
    height: Any,
    width: Any,
    patch_size: Any,
    downsample_ratio: Any,
    max_n_token: Any,
) -> tuple[Any, Any]: ...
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
def image_token_types(n_llm_h: int, n_llm_w: int) -> torch.Tensor: ...
class DeepseekV4VLImageProcessor:
    def __init__(self, config: DeepseekV41Config) -> None: ...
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
    max_wh_ratio: Any | None
class DeepseekV4VLProcessor:
    def __init__(
        self,
        config: DeepseekV41Config,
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
    config: DeepseekV41Config
    image_processor: DeepseekV4VLImageProcessor
    do_rescale: bool
    do_normalize: bool
def _get_image_fields(
    inputs: Mapping[str, torch.Tensor],
) -> Mapping[str, MultiModalFieldConfig]: ...
class DeepseekV4VLMultiModalDataParser(MultiModalDataParser):
    embedding_fields: dict[str, dict[str, Literal['values'] | Literal['metadata']]] = ...
    def _parse_image_data(self, data: Any) -> Any: ...
class DeepseekV4VLProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> DeepseekV41Config: ...
    def get_hf_processor(self, **kwargs: object) -> DeepseekV4VLProcessor: ...
    def get_data_parser(self) -> DeepseekV4VLMultiModalDataParser: ...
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
IMAGE_START: int
IMAGE: int
IMAGE_NEW_LINE: int
IMAGE_END: int
