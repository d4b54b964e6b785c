# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from numpy import dtype, floating, ndarray
from numpy._typing._nbit_base import _32Bit
from numpy._typing._shape import _AnyShape
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import ImageProcessingMixin, ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
IMAGENET_MEAN: ndarray[_AnyShape, dtype[floating[_32Bit]]]
IMAGENET_STD: ndarray[_AnyShape, dtype[floating[_32Bit]]]
SIGLIP_MEAN: ndarray[_AnyShape, dtype[floating[_32Bit]]]
SIGLIP_STD: ndarray[_AnyShape, dtype[floating[_32Bit]]]
def to_rgb_image(image: Any) -> Image.Image: ...
def preprocess_openvla_image(image: Any, image_size: int) -> torch.Tensor: ...
class OpenVLAImageProcessor(ImageProcessingMixin):
    def __init__(self, *, image_size: int) -> None: ...
    def __call__(self, images: Any | None = None, **kwargs: object) -> dict[str, object]: ...
    image_size: int
class OpenVLAProcessor(ProcessorMixin):
    def __init__(self, *, image_processor: OpenVLAImageProcessor, tokenizer: Any) -> None: ...
    image_processor: OpenVLAImageProcessor
    tokenizer: Any
