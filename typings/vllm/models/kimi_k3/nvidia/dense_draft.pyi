# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.config import SpeculativeConfig
def configure_dense_draft(spec_config: SpeculativeConfig, text_config: Any) -> None: ...
