# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, TypedDict
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature, ImageProcessingMixin, ProcessorMixin, TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessingKwargs  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing_extensions import Unpack
from vllm.tokenizers.hf import HfTokenizer
MAX_PIXELS: int
VISION_MEAN: tuple[float, float, float]
VISION_STD: tuple[float, float, float]
VISION_SCALE: float
def _make_writeable(arr: np.ndarray) -> np.ndarray: ...
def extract_image_pil(image: Image.Image) -> torch.Tensor: ...
def get_image_size_for_max_num_patches(
    image_height: int,
    image_width: int,
    patch_size: int,
    max_num_patches: int,
    min_num_patches: int | None = None,
    eps: float = 1e-05,
    pixel_shuffle_scale: int = 1,
) -> tuple[int, int]: ...
_MEAN_TENSOR: Tensor
_STD_TENSOR: Tensor
def prepare_image_tensor(image: torch.Tensor, scale: float = ...) -> torch.Tensor: ...
def patchify_vision(image: torch.Tensor, patch_size: int) -> torch.Tensor: ...
def process_vision_for_patches(
    images: torch.Tensor,
    patch_size: int,
    max_num_patches: int,
    min_num_patches: int | None = None,
    pixel_shuffle_scale: int = 1,
) -> tuple[torch.Tensor, list[int]]: ...
class IsaacImagesKwargs(TypedDict, total=False):
    patch_size: int
    max_num_patches: int
    min_num_patches: int
    pixel_shuffle_scale: int
class IsaacProcessorKwargs(ProcessingKwargs, total=False):  # type: ignore[call-arg]
    images_kwargs: IsaacImagesKwargs
    _defaults: dict[str, dict[str, bool]] = ...
class IsaacImageProcessor(ImageProcessingMixin):
    model_input_names: list[str] = ...
    def __init__(
        self,
        patch_size: int = 16,
        vision_max_num_patches: int = 6144,
        vision_min_num_patches: int = 256,
        pixel_shuffle_scale: int = 2,
    ) -> None: ...
    def __call__(
        self,
        images: Image.Image | list[Image.Image],
        return_tensors: str | TensorType | None = None,
        **kwargs: Unpack[IsaacImagesKwargs],
    ) -> BatchFeature: ...
    patch_size: int
    vision_max_num_patches: int
    vision_min_num_patches: int
    pixel_shuffle_scale: int
class IsaacProcessor(ProcessorMixin):
    attributes: list[str] = ...
    def __init__(
        self,
        image_processor: IsaacImageProcessor,
        tokenizer: HfTokenizer,
        image_token: str = '<image>',
    ) -> None: ...
    def __call__(
        self,
        text: str | list[str] | None = None,
        images: Image.Image | list[Image.Image] | None = None,
        return_tensors: str | TensorType | None = None,
        **kwargs: Unpack[IsaacProcessorKwargs],
    ) -> BatchFeature: ...
    def apply_chat_template(
        self,
        messages: list[dict[str, Any]],
        tokenize: bool = False,
        add_generation_prompt: bool = False,
        **kwargs: Any,
    ) -> Any: ...
    image_processor: IsaacImageProcessor
    tokenizer: HfTokenizer
    image_token: str
