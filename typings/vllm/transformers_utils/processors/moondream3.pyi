# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from typing_extensions import Self
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.image_utils import ImageInput  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessingKwargs, ProcessorMixin, Unpack  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.tokenization_utils_base import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    PreTokenizedInput,
    PreTrainedTokenizerBase,
    TextInput,
)
class Moondream3ProcessorKwargs(ProcessingKwargs, total=False):  # type: ignore[call-arg]
    _defaults: dict[str, object] = ...
def select_tiling(height: int, width: int, crop_size: int, max_crops: int) -> tuple[int, int]: ...
class Moondream3Processor(ProcessorMixin):
    attributes: list[str] = ...
    valid_kwargs: list[str] = ...
    tokenizer_class: str = ...
    _tokenizer_repo: str = ...
    _default_chat_template: str = ...
    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase | None = None,
        chat_template: str | None = None,
        crop_size: int = 378,
        max_crops: int = 12,
        overlap_margin: int = 4,
        patch_size: int = 14,
        **kwargs: Any,
    ) -> None: ...
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **kwargs: Any) -> Self: ...
    def __call__(
        self,
        images: ImageInput = None,
        text: TextInput | PreTokenizedInput | list[TextInput] | list[PreTokenizedInput] = None,
        **kwargs: Unpack[Moondream3ProcessorKwargs],
    ) -> BatchFeature: ...
    @staticmethod
    def _image_array_to_uint8(array: np.ndarray) -> np.ndarray: ...
    @staticmethod
    def _to_pil_image(image: ImageInput) -> Image.Image: ...
    def preprocess_image(
        self,
        image: ImageInput,
        max_crops: int = 12,
        overlap_margin: int = 4,
        crop_size: int = 378,
        patch_size: int = 14,
        convert_to_rgb: bool = True,
        return_tensors: str = 'pt',
    ) -> tuple[torch.Tensor, tuple[int, int]]: ...
    def get_num_image_tokens(self) -> int: ...
    def batch_decode(self, *args: Any, **kwargs: Any) -> Any: ...
    def decode(self, *args: Any, **kwargs: Any) -> Any: ...
    @property
    def model_input_names(self) -> Any: ...
    image_token: str
    crop_size: int
    max_crops: int
    overlap_margin: int
    patch_size: int
    patches_per_crop: int
__all__ = ['Moondream3Processor']
