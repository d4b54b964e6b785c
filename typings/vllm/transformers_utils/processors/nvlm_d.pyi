# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.multimodal.processing import PromptUpdateDetails
from vllm.tokenizers.hf import HfTokenizer
from vllm.transformers_utils.processors.internvl import (
    InternVLChatImageProcessor,
    InternVLChatProcessor,
)
class NVLMProcessor(InternVLChatProcessor):
    def __init__(
        self,
        image_processor: InternVLChatImageProcessor,
        tokenizer: HfTokenizer,
        *,
        image_seq_length: int,
        start_image_token: str = '<Image>',
        end_image_token: str = '</Image>',
        ctx_image_token: str = '<|vision_pad|>',
    ) -> None: ...
    def get_image_repl(
        self,
        num_patches: int | None,
        num_features: int | None = None,
    ) -> PromptUpdateDetails: ...
