# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class BaseVisualTokenizerConfig(PreTrainedConfig):
    def __init__(
        self,
        vocab_size: Any = 16384,
        tokenize_function: Any = 'softmax',
        tau: Any = 1.0,
        depths: Any = None,
        drop_cls_token: Any = False,
        backbone_config: PreTrainedConfig | dict[Any, Any] | None = None,
        hidden_stride: int = 1,
        **kwargs: Any,
    ) -> None: ...
    vocab_size: Any
    tokenize_function: Any
    tau: Any
    depths: Any
    backbone_kwargs: dict[str, Any]
    drop_cls_token: Any
    backbone_config: Any | dict[Any, Any] | None
    hidden_stride: int
class Aimv2VisualTokenizerConfig(BaseVisualTokenizerConfig):
    model_type: str = ...
    def __init__(self, **kwargs: Any) -> None: ...
class SiglipVisualTokenizerConfig(BaseVisualTokenizerConfig):
    model_type: str = ...
    def __init__(self, **kwargs: Any) -> None: ...
class OvisConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        llm_config: PreTrainedConfig | dict[Any, Any] | None = None,
        visual_tokenizer_config: PreTrainedConfig | dict[Any, Any] | None = None,
        multimodal_max_length: Any = 8192,
        hidden_size: Any = None,
        conversation_formatter_class: Any = None,
        llm_attn_implementation: Any = None,
        disable_tie_weight: Any = False,
        **kwargs: Any,
    ) -> None: ...
    text_config: Any | dict[Any, Any] | None
    visual_tokenizer_config: Any | dict[Any, Any] | None
    multimodal_max_length: Any
    hidden_size: Any
    conversation_formatter_class: Any
    llm_attn_implementation: Any
    disable_tie_weight: Any
