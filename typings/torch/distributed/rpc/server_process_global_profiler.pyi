# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.autograd.profiler_legacy import profile
class _server_process_global_profile(profile):
    def __init__(
        self,
        *args: Any,
        enabled: Any = ...,
        use_cuda: Any = ...,
        record_shapes: Any = ...,
        with_flops: Any = ...,
        profile_memory: Any = ...,
        with_stack: Any = ...,
        with_modules: Any = ...,
    ) -> None: ...
    def __enter__(self) -> Any: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> Any: ...
    process_global_function_events: list[Any]
__all__ = []
