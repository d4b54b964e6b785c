# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing_extensions import Self
from typing import Any
from vllm.transformers_utils.processors.lfm3_audio import Lfm3AudioFeatureExtractor
from vllm.transformers_utils.processors.lfm3_vl import Lfm3VlProcessor
class Lfm3OmniProcessor(Lfm3VlProcessor):
    def __init__(
        self,
        image_processor: Any = None,
        tokenizer: Any = None,
        video_processor: Any = None,
        chat_template: Any = None,
        audio_token: str = '<|audio|>',
        **kwargs: Any,
    ) -> None: ...
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **kwargs: Any) -> Self: ...
    def replace_audio_token(self, audio_inputs: Any, audio_idx: Any, **kwargs: Any) -> str: ...
    feature_extractor: Lfm3AudioFeatureExtractor
    audio_token: str
    audio_token_id: Any
