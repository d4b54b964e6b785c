# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import LlamaConfig, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class OpenVLAConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        timm_model_ids: list[str] | None = None,
        timm_override_act_layers: list[str | None] | None = None,
        image_sizes: list[int] | None = None,
        use_fused_vision_backbone: bool = True,
        image_token_index: int = 32000,
        n_action_bins: int = 256,
        text_config: dict[str, Any] | LlamaConfig | None = None,
        **kwargs: Any,
    ) -> None: ...
    timm_model_ids: list[str]
    timm_override_act_layers: list[str | None]
    image_sizes: list[int]
    use_fused_vision_backbone: bool
    image_token_index: int
    n_action_bins: int
    text_config: dict[str, Any] | Any
