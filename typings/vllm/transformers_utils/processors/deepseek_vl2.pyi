# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import LlamaTokenizerFast  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
class ImageTransform:
    def __init__(
        self,
        mean: tuple[float, float, float] = (0.5, 0.5, 0.5),
        std: tuple[float, float, float] = (0.5, 0.5, 0.5),
        normalize: bool = True,
    ) -> None: ...
    def __call__(self, pil_img: Image.Image) -> Any: ...
    mean: tuple[float, float, float]
    std: tuple[float, float, float]
    normalize: bool
    transform: Any
class DeepseekVLV2Processor(ProcessorMixin):
    tokenizer_class: tuple[str, str] = ...
    attributes: list[str] = ...
    def __init__(
        self,
        tokenizer: LlamaTokenizerFast,
        candidate_resolutions: tuple[tuple[int, int]],
        patch_size: int,
        downsample_ratio: int,
        image_mean: tuple[float, float, float] = (0.5, 0.5, 0.5),
        image_std: tuple[float, float, float] = (0.5, 0.5, 0.5),
        normalize: bool = True,
        image_token: str = '<image>',
        pad_token: str = ...,
        add_special_token: bool = False,
        sft_format: str = 'deepseek',
        mask_prompt: bool = True,
        ignore_id: int = -100,
        **kwargs: Any,
    ) -> None: ...
    def select_best_resolution(self, image_size: Any) -> Any: ...
    @property
    def bos_id(self) -> Any: ...
    @property
    def eos_id(self) -> Any: ...
    @property
    def pad_id(self) -> Any: ...
    def encode(self, text: str, bos: bool = True, eos: bool = False) -> Any: ...
    def decode(self, t: list[int], **kwargs: Any) -> str: ...
    def process_one(
        self,
        prompt: str,
        images: list[Image.Image],
        inference_mode: bool = True,
        **kwargs: Any,
    ) -> Any: ...
    def __call__(
        self,
        *,
        text: str,
        images: list[Image.Image],
        inference_mode: bool = True,
        **kwargs: Any,
    ) -> Any: ...
    def tokenize_with_images(
        self,
        conversation: str,
        images: list[Image.Image],
        bos: bool = True,
        eos: bool = True,
        cropping: bool = True,
    ) -> tuple[Any, Any, Any, Any, list[Any]]: ...
    candidate_resolutions: tuple[tuple[int, int]]
    image_size: int
    patch_size: int
    image_mean: tuple[float, float, float]
    image_std: tuple[float, float, float]
    normalize: bool
    downsample_ratio: int
    image_transform: ImageTransform
    tokenizer: LlamaTokenizerFast
    image_token_id: Any
    image_token: str
    pad_token: str
    add_special_token: bool
    sft_format: str
    mask_prompt: bool
    ignore_id: int
