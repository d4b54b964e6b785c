# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import transformers  # type: ignore[import-not-found, import-untyped]
class UltravoxConfig(transformers.PreTrainedConfig):
    model_type: str = ...
    audio_token: str = ...
    is_composition: bool = ...
    def __init__(
        self,
        audio_config: dict[str, Any] | None = None,
        text_config: dict[str, Any] | None = None,
        audio_model_id: str | None = None,
        text_model_id: str | None = None,
        ignore_index: int = -100,
        audio_token_index: int = 32000,
        hidden_size: int = 4096,
        stack_factor: int = 8,
        norm_init: float = 0.4,
        projector_act: str = 'swiglu',
        projector_ln_mid: bool = False,
        num_projector_layers: int = 0,
        **kwargs: Any,
    ) -> None: ...
    def __setattr__(self, key: Any, value: Any) -> Any: ...
    @property
    def text_config(self) -> transformers.PreTrainedConfig: ...
    ignore_index: int
    audio_token_index: int
    hidden_size: int
    stack_factor: int
    norm_init: float
    projector_act: str
    projector_ln_mid: bool
    num_projector_layers: int
    wrapped_model_config: transformers.PreTrainedConfig
    text_model_id: str | None
    audio_model_id: str | None
    audio_config: Any
