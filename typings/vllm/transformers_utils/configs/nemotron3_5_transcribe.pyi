# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
SPEECHLM_EMBED_EXTRA_ROWS: int
_ARCHITECTURE: str
_DECODER_ARCHITECTURE: str
_HYBRID_ARCHITECTURES: tuple[str, str]
_SUPPORTED_SPEAKER_FEATURE_MODES: tuple[str, str]
def _encoder_config(cfg: dict[str, Any], name: str) -> dict[str, Any]: ...
def _preprocessor_config(cfg: dict[str, Any]) -> dict[str, Any]: ...
def _checked_online(online: dict[str, int]) -> dict[str, int]: ...
def resolve_audio_config(
    perception: dict[str, Any],
    pe_encoder_config: dict[str, Any],
) -> dict[str, Any]: ...
def _build_text_config(llm_config: dict[str, Any] | None) -> PreTrainedConfig: ...
def _decoder_architectures(text_config: PreTrainedConfig) -> list[str]: ...
def _other_architecture_hint(
    pe_encoder_config: dict[str, Any] | None,
    text_config: PreTrainedConfig,
) -> str: ...
class Nemotron3_5TranscribeConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        llm_config: dict[str, Any] | None = None,
        perception: dict[str, Any] | None = None,
        pe_encoder_config: dict[str, Any] | None = None,
        text_config: dict[str, Any] | PreTrainedConfig | None = None,
        audio_config: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def get_text_config(self, decoder: bool = False) -> PreTrainedConfig: ...
    text_config: Any
    llm_config: dict[str, Any] | None
    perception: dict[str, Any]
    pe_encoder_config: dict[str, Any]
    output_vocab_size: int
    audio_config: dict[str, Any]
