# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer import kv_transfer_state as kv_transfer_state
from vllm.distributed.kv_transfer.kv_transfer_state import (
    KVConnectorBaseType as KVConnectorBaseType,
    ensure_kv_transfer_initialized as ensure_kv_transfer_initialized,
    ensure_kv_transfer_shutdown as ensure_kv_transfer_shutdown,
    get_kv_transfer_group as get_kv_transfer_group,
    has_kv_transfer_group as has_kv_transfer_group,
    is_v1_kv_transfer_group as is_v1_kv_transfer_group,
)
__all__ = [
    'get_kv_transfer_group',
    'has_kv_transfer_group',
    'is_v1_kv_transfer_group',
    'ensure_kv_transfer_initialized',
    'ensure_kv_transfer_shutdown',
    'KVConnectorBaseType',
]
