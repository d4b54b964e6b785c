# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature, ImageProcessingMixin, ProcessorMixin, TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.tokenizers import TokenizerLike
MAX_IMAGE_SIZE: int
ImageWithPatches = tuple[Image.Image, list[Image.Image], list[bool]]
class Step3VisionProcessor:
    def __init__(
        self,
        size: Any,
        interpolation_mode: Any = 'bicubic',
        patch_size: Any = None,
    ) -> None: ...
    def __call__(self, image: Any, is_patch: Any = False) -> dict[Any, Any]: ...
    transform: Any
    patch_transform: Any | None
class ImagePatcher:
    def __init__(self, enable_patch: bool = True) -> None: ...
    def determine_window_size(self, long: int, short: int) -> int: ...
    def slide_window(
        self,
        width: int,
        height: int,
        sizes: list[tuple[int, int]],
        steps: list[tuple[int, int]],
        img_rate_thr: float = 0.6,
    ) -> tuple[list[tuple[int, int, int, int]], tuple[int, int]]: ...
    def square_pad(self, img: Image.Image) -> Image.Image: ...
    def get_image_size_for_padding(self, img_width: int, img_height: int) -> tuple[int, int]: ...
    def get_image_size_for_preprocess(self, img_width: int, img_height: int) -> tuple[int, int]: ...
    def get_image_size_for_crop(
        self,
        img_width: int,
        img_height: int,
        window_size: int,
    ) -> tuple[int, int]: ...
    def patch_crop(self, img: Image.Image, i: int, j: int, th: int, tw: int) -> Any: ...
    def get_num_patches(self, img_width: int, img_height: int) -> tuple[int, int]: ...
    def __call__(self, img: Image.Image) -> tuple[Image.Image, list[Image.Image], list[bool]]: ...
    enable_patch: bool
class Step3VLImageProcessor(ImageProcessingMixin):
    def __init__(
        self,
        image_size: int = 728,
        patch_size: int = 504,
        num_image_feature_size: int = 169,
        num_patch_feature_size: int = 81,
        enable_patch: bool = True,
    ) -> None: ...
    def get_num_image_tokens(self, img_width: int, img_height: int) -> int: ...
    def _split_images(self, images: list[Image.Image]) -> list[ImageWithPatches]: ...
    def _convert_images_to_pixel_values(
        self,
        images: list[Image.Image],
        is_patch: bool = False,
    ) -> list[torch.Tensor]: ...
    def __call__(
        self,
        images: Image.Image | list[Image.Image],
        return_tensors: str | TensorType | None = None,
    ) -> BatchFeature: ...
    image_size: int
    patch_size: int
    num_image_feature_size: int
    num_patch_feature_size: int
    image_preprocessor: Step3VisionProcessor
    patcher: ImagePatcher
class Step3VLProcessor(ProcessorMixin):
    attributes: list[str] = ...
    def __init__(
        self,
        image_processor: Step3VLImageProcessor,
        tokenizer: TokenizerLike,
    ) -> None: ...
    def _get_patch_repl_text(self, num_patches: int, patch_newline_mask: list[bool]) -> str: ...
    def _get_patch_repl_ids(
        self,
        num_patches: int,
        patch_newline_mask: list[bool],
    ) -> list[int]: ...
    def _get_image_repl_text(self, num_images: int) -> str: ...
    def _get_image_repl_ids(self, num_images: int) -> list[int]: ...
    def get_image_repl_feature_text(
        self,
        num_images: int,
        num_patches: int,
        patch_new_line_idx: list[bool],
    ) -> str: ...
    def get_image_repl_feature_ids(
        self,
        num_images: int,
        num_patches: int,
        patch_new_line_idx: list[bool],
    ) -> list[int]: ...
    def replace_placeholder(self, text: str, placeholder: str, repls: list[str]) -> str: ...
    def __call__(
        self,
        text: str | list[str] | None = None,
        images: Image.Image | list[Image.Image] | None = None,
        return_tensors: str | TensorType | None = None,
    ) -> BatchFeature: ...
    image_processor: Step3VLImageProcessor
    tokenizer: TokenizerLike
    image_start_token: str
    image_end_token: str
    patch_start_token: str
    patch_end_token: str
    patch_newline_token: str
    image_start_token_id: int
    image_end_token_id: int
    patch_start_token_id: int
    patch_end_token_id: int
    patch_newline_token_id: int
    image_token: str
    image_feature_tokens: str
    patch_feature_tokens: str
    image_token_id: int
    image_feature_token_ids: list[int]
    patch_feature_token_ids: list[int]
