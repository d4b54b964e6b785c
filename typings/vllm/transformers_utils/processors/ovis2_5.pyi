# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cached_property
import numpy as np
import PIL  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.image_utils import ImageInput  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessingKwargs, ProcessorMixin, Unpack  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.tokenization_utils_base import PreTokenizedInput, TextInput  # type: ignore[attr-defined, import-not-found, import-untyped]
IMAGE_TOKEN: str
VIDEO_TOKEN: str
MIN_PIXELS: int
MAX_PIXELS: int
class Ovis2_5ProcessorKwargs(ProcessingKwargs, total=False):  # type: ignore[call-arg]
    _defaults: dict[str, dict[str, bool]] = ...
class Ovis2_5Processor(ProcessorMixin):
    attributes: list[str] = ...
    valid_kwargs: list[str] = ...
    image_processor_class: str = ...
    tokenizer_class: str = ...
    def __init__(
        self,
        image_processor: Any = None,
        tokenizer: Any = None,
        chat_template: Any = None,
        image_pad_token: Any = None,
        patch_size: Any = 16,
        hidden_stride: Any = 2,
        temporal_patch_size: Any = 1,
        **kwargs: Any,
    ) -> None: ...
    @cached_property
    def extra_special_tokens(self) -> dict[Any, Any]: ...
    def __call__(
        self,
        images: ImageInput = None,
        videos: np.ndarray | list[ImageInput] = None,
        text: TextInput | PreTokenizedInput | list[TextInput] | list[PreTokenizedInput] = None,
        **kwargs: Unpack[Ovis2_5ProcessorKwargs],
    ) -> BatchFeature: ...
    def _tokenize_with_visual_symbol(self, text_list: list[str]) -> torch.LongTensor: ...
    def smart_resize(
        self,
        height: int,
        width: int,
        factor: int = 28,
        min_pixels: int = ...,
        max_pixels: int = ...,
    ) -> tuple[Any, Any]: ...
    def get_token_value(self, tok: Any) -> Any: ...
    def construct_visual_indicators(self, grid: Any, is_video: bool = False) -> list[Any]: ...
    def construct_visual_placeholders(self, grid: Any, is_video: bool = False) -> list[Any]: ...
    def preprocess_multidata(
        self,
        images: PIL.Image.Image | list[PIL.Image.Image] | None = None,
        video: list[PIL.Image.Image] | np.ndarray | None = None,
        do_convert_rgb: bool | None = True,
        min_pixels: int = ...,
        max_pixels: int = ...,
        return_tensors: str | None = 'pt',
    ) -> tuple[Tensor, Any, Tensor]: ...
    image_token: str
    video_token: str
    image_pad_token: str
    patch_size: Any
    hidden_stride: Any
    temporal_patch_size: Any
__all__ = ['Ovis2_5Processor']
