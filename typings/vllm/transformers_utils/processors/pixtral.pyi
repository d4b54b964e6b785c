# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from mistral_common.tokens.tokenizers.multimodal import ImageEncoder  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature, ImageProcessingMixin, ProcessorMixin, TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.image_utils import ImageInput  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.tokenizers.mistral import MistralTokenizer
class MistralCommonImageProcessor(ImageProcessingMixin):
    def __init__(self, mm_encoder: ImageEncoder) -> None: ...
    def __call__(
        self,
        images: ImageInput,
        return_tensors: str | TensorType | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    def get_number_of_image_patches(self, height: int, width: int) -> tuple[int, int, int]: ...
    def fetch_images(self, image_url_or_urls: Any) -> Any: ...
    mm_encoder: ImageEncoder
class MistralCommonPixtralProcessor(ProcessorMixin):
    attributes: list[str] = ...
    def __init__(
        self,
        tokenizer: MistralTokenizer,
        image_processor: MistralCommonImageProcessor,
    ) -> None: ...
    tokenizer: Any
    image_processor: MistralCommonImageProcessor
    image_break_id: Any
    image_token_id: Any
    image_end_id: Any
