# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from mistral_common.tokens.tokenizers.audio import AudioEncoder  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature, ProcessorMixin, SequenceFeatureExtractor, TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.audio_utils import AudioInput  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.tokenizers.mistral import MistralTokenizer
class MistralCommonFeatureExtractor(SequenceFeatureExtractor):
    def __init__(self, audio_encoder: AudioEncoder) -> None: ...
    @property
    def sampling_rate(self) -> Any: ...
    @property
    def frame_rate(self) -> Any: ...
    def __call__(
        self,
        audios: AudioInput,
        return_tensors: str | TensorType | None = None,
        **kwargs: Any,
    ) -> BatchFeature: ...
    def get_num_audio_tokens(self, audio_length: int) -> int: ...
    def fetch_audio(self, audio_url_or_urls: Any, sampling_rate: Any = None) -> Any: ...
    audio_encoder: AudioEncoder
class MistralCommonVoxtralProcessor(ProcessorMixin):
    attributes: list[str] = ...
    def __init__(
        self,
        tokenizer: MistralTokenizer,
        feature_extractor: MistralCommonFeatureExtractor,
    ) -> None: ...
    tokenizer: Any
    feature_extractor: MistralCommonFeatureExtractor
    audio_token_id: Any
    begin_audio_token_id: Any
