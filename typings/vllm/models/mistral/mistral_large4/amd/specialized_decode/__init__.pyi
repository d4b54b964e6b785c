# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.mistral.mistral_large4.amd.specialized_decode import runtime as runtime
from vllm.models.mistral.mistral_large4.amd.specialized_decode.runtime import (
    DecodeConfig as DecodeConfig,
    specialized_decode_config as specialized_decode_config,
)
__all__ = ['DecodeConfig', 'specialized_decode_config']
