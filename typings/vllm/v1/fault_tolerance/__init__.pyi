# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.fault_tolerance import engine_core_sentinel as engine_core_sentinel
from vllm.v1.fault_tolerance.engine_core_sentinel import (
    EngineCoreSentinel as EngineCoreSentinel,
    fault_tolerant_wrapper as fault_tolerant_wrapper,
)
__all__ = ['EngineCoreSentinel', 'fault_tolerant_wrapper']
