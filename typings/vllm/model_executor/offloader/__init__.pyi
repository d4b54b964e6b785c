# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.offloader import base as base, prefetch as prefetch, uva as uva
from vllm.model_executor.offloader.base import (
    BaseOffloader as BaseOffloader,
    NoopOffloader as NoopOffloader,
    create_offloader as create_offloader,
    get_offloader as get_offloader,
    set_offloader as set_offloader,
    should_pin_memory as should_pin_memory,
)
from vllm.model_executor.offloader.prefetch import PrefetchOffloader as PrefetchOffloader
from vllm.model_executor.offloader.uva import UVAOffloader as UVAOffloader
__all__ = [
    'BaseOffloader',
    'NoopOffloader',
    'UVAOffloader',
    'PrefetchOffloader',
    'create_offloader',
    'get_offloader',
    'set_offloader',
    'should_pin_memory',
]
