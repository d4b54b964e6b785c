# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.worker.gpu.sample.logits_processor import interface as interface, loader as loader
from vllm.v1.worker.gpu.sample.logits_processor.interface import (
    LogitsContext as LogitsContext,
    LogitsProcessor as LogitsProcessor,
    LogitsProcRequestState as LogitsProcRequestState,
)
from vllm.v1.worker.gpu.sample.logits_processor.loader import (
    build_custom_logits_processors as build_custom_logits_processors,
    build_custom_logits_processors_params_validator as build_custom_logits_processors_params_validator,
)
__all__ = [
    'LogitsProcRequestState',
    'LogitsContext',
    'LogitsProcessor',
    'build_custom_logits_processors',
    'build_custom_logits_processors_params_validator',
]
