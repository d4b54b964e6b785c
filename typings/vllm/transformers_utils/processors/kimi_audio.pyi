# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import BatchFeature, ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.audio_utils import AudioInput  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.tokenization_utils_base import PreTokenizedInput, TextInput  # type: ignore[attr-defined, import-not-found, import-untyped]
class KimiAudioProcessor(ProcessorMixin):
    attributes: list[str] = ...
    feature_extractor_class: str = ...
    tokenizer_class: str = ...
    KIMIA_MEDIA_BEGIN: int = 151661
    KIMIA_MEDIA_END: int = 151663
    KIMIA_TEXT_BLANK: int = 151666
    AUDIO_SEQ_LEN: int = 376
    def __init__(
        self,
        feature_extractor: Any = None,
        tokenizer: Any = None,
        **kwargs: Any,
    ) -> None: ...
    def __call__(
        self,
        text: TextInput | PreTokenizedInput | list[TextInput] | list[PreTokenizedInput] | None = None,
        audio: AudioInput | None = None,
        return_tensors: str = 'pt',
        **kwargs: Any,
    ) -> BatchFeature: ...
    feature_extractor: Any
    tokenizer: Any
