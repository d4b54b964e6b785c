# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import BaseImageProcessor, BatchFeature, TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.tokenizers.hf import HfTokenizer
def encode_k3_text_prompt(
    tokenizer: HfTokenizer,
    text: str,
    image_placeholder: str,
    *,
    add_special_tokens: bool = True,
) -> list[int]: ...
class KimiK3Processor(ProcessorMixin):
    attributes: list[str] = ...
    def __init__(self, image_processor: BaseImageProcessor, tokenizer: HfTokenizer) -> None: ...
    def __call__(
        self,
        text: str | list[str] | None = None,
        images: object | list[object] | None = None,
        return_tensors: str | TensorType | None = None,
        do_rescale: bool = True,
        do_normalize: bool = True,
        **kwargs: Any,
    ) -> BatchFeature: ...
    image_processor: BaseImageProcessor
    tokenizer: HfTokenizer
