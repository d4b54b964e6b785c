# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import DeepseekV3Config  # type: ignore[attr-defined, import-not-found, import-untyped]
class K3DSparkConfig(DeepseekV3Config):
    model_type: str = ...
    has_no_defaults_at_init: bool = ...
    def __init__(
        self,
        mla_use_nope: bool = False,
        mla_use_output_gate: bool = False,
        mla_use_qk_norm: bool = False,
        rope_theta: float = 50000.0,
        **kwargs: Any,
    ) -> None: ...
    mla_use_nope: bool
    mla_use_output_gate: bool
    mla_use_qk_norm: bool
    draft_vocab_size: Any
