# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.minimax_m3.amd.specialized_decode.runtime import spec as spec
from vllm.models.minimax_m3.amd.specialized_decode.runtime.spec import (
    DECODE_CONFIG as DECODE_CONFIG,
    DecodeConfig as DecodeConfig,
    specialized_decode_config as specialized_decode_config,
)
__all__ = ['DECODE_CONFIG', 'DecodeConfig', 'specialized_decode_config']
