# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class BaseVisualTokenizerConfig(PreTrainedConfig):
    def __init__(self, vocab_size=16384, tokenize_function='softmax', tau=1.0, depths=None, drop_cls_token=False, backbone_config: PreTrainedConfig | dict | None=None, hidden_stride: int=1, **kwargs): ...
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
    def __init__(self, **kwargs): ...
class SiglipVisualTokenizerConfig(BaseVisualTokenizerConfig):
    model_type: str = ...
    def __init__(self, **kwargs): ...
class OvisConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(self, llm_config: PreTrainedConfig | dict | None=None, visual_tokenizer_config: PreTrainedConfig | dict | None=None, multimodal_max_length=8192, hidden_size=None, conversation_formatter_class=None, llm_attn_implementation=None, disable_tie_weight=False, **kwargs): ...
    text_config: Any | dict[Any, Any] | None
    visual_tokenizer_config: Any | dict[Any, Any] | None
    multimodal_max_length: Any
    hidden_size: Any
    conversation_formatter_class: Any
    llm_attn_implementation: Any
    disable_tie_weight: Any
