# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def _faulty_tensorpipe_construct_rpc_backend_options_handler(
    rpc_timeout: Any,
    init_method: Any,
    num_worker_threads: Any,
    messages_to_fail: Any,
    messages_to_delay: Any,
    num_fail_sends: Any,
    **kwargs: Any,
) -> Any: ...
def _faulty_tensorpipe_init_backend_handler(
    store: Any,
    name: Any,
    rank: Any,
    world_size: Any,
    rpc_backend_options: Any,
) -> Any: ...
