# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.mistral.mistral_large4.amd.specialized_decode.runtime.spec import DecodeConfig
LATENT: int
INDEX_ROW: int
def model_refusals(model: Any, config: DecodeConfig) -> list[str]: ...
def cache_refusals(model: Any, max_model_len: int) -> list[str]: ...
