# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.minimax_m3.amd.specialized_decode.runtime.spec import DecodeConfig
def model_refusals(model: Any, config: DecodeConfig) -> list[str]: ...
