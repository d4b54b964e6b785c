# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.kv_hints import protocol as protocol
from vllm.v1.kv_hints.protocol import (
    KvHintAction as KvHintAction,
    KvHintsEnvelope as KvHintsEnvelope,
)
__all__ = ['KvHintAction', 'KvHintsEnvelope']
