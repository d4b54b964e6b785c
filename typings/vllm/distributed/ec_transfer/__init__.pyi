# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.ec_transfer import ec_transfer_state as ec_transfer_state
from vllm.distributed.ec_transfer.ec_transfer_state import (
    ensure_ec_transfer_initialized as ensure_ec_transfer_initialized,
    ensure_ec_transfer_shutdown as ensure_ec_transfer_shutdown,
    get_ec_transfer as get_ec_transfer,
    has_ec_transfer as has_ec_transfer,
)
__all__ = [
    'get_ec_transfer',
    'ensure_ec_transfer_initialized',
    'ensure_ec_transfer_shutdown',
    'has_ec_transfer',
]
