# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.distributed.rpc import functions
def _local_invoke(rref: Any, func_name: Any, args: Any, kwargs: Any) -> Any: ...
@functions.async_execution
def _local_invoke_async_execution(rref: Any, func_name: Any, args: Any, kwargs: Any) -> Any: ...
def _invoke_rpc(
    rref: Any,
    rpc_api: Any,
    func_name: Any,
    timeout: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
class RRefProxy:
    def __init__(self, rref: Any, rpc_api: Any, timeout: Any = ...) -> None: ...
    def __getattr__(self, func_name: Any) -> Any: ...
    rref: Any
    rpc_api: Any
    rpc_timeout: Any
