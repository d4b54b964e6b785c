# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from vllm.transformers_utils.processors.lfm3_audio import Lfm3AudioFeatureExtractor
from vllm.transformers_utils.processors.lfm3_vl import Lfm3VlProcessor
class Lfm3OmniProcessor(Lfm3VlProcessor):
    def __init__(self, image_processor=None, tokenizer=None, video_processor=None, chat_template=None, audio_token: str='<|audio|>', **kwargs): ...
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path, **kwargs): ...
    def replace_audio_token(self, audio_inputs, audio_idx, **kwargs) -> str: ...
    feature_extractor: Lfm3AudioFeatureExtractor
    audio_token: str
    audio_token_id: Any
