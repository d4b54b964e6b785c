# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.quantization.turboquant import config as config
from vllm.model_executor.layers.quantization.turboquant.config import (
    TurboQuantConfig as TurboQuantConfig,
)
__all__ = ['TurboQuantConfig']
