# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.attention.backends.mla.prefill import (
    base as base,
    registry as registry,
    selector as selector,
)
from vllm.v1.attention.backends.mla.prefill.base import MLAPrefillBackend as MLAPrefillBackend
from vllm.v1.attention.backends.mla.prefill.registry import (
    MLAPrefillBackendEnum as MLAPrefillBackendEnum,
    register_mla_prefill_backend as register_mla_prefill_backend,
)
from vllm.v1.attention.backends.mla.prefill.selector import (
    get_mla_prefill_backend as get_mla_prefill_backend,
)
__all__ = [
    'MLAPrefillBackend',
    'MLAPrefillBackendEnum',
    'get_mla_prefill_backend',
    'register_mla_prefill_backend',
]
