# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from typing import ClassVar, Any
from transformers.models.whisper.tokenization_whisper import LANGUAGES  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.speech_to_text import SpeechToTextConfig
from vllm.model_executor.models.interfaces import (
    DiarizedTranscriptionSegment,
    SupportsTranscription,
)
from vllm.model_executor.models.transformers.base import Base
from vllm.config import ModelConfig, VllmConfig
from vllm.config.speech_to_text import SpeechToTextParams
from vllm.inputs import PromptType
def _decode(text: str, model_config: ModelConfig, **options: Any) -> Any: ...
class TranscriptionMixin(SupportsTranscription, Base, metaclass=ABCMeta):
    supports_diarized_transcription: ClassVar[bool] = ...
    supported_languages = LANGUAGES
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @classmethod
    def get_speech_to_text_config(
        cls,
        model_config: ModelConfig,
        task_type: str,
    ) -> SpeechToTextConfig: ...
    @classmethod
    def get_generation_prompt(cls, stt_params: SpeechToTextParams) -> PromptType: ...
    @classmethod
    def post_process_output(cls, text: str, model_config: ModelConfig) -> str: ...
    @classmethod
    def parse_diarized_transcript(
        cls,
        text: str,
        model_config: ModelConfig,
    ) -> list[DiarizedTranscriptionSegment]: ...
