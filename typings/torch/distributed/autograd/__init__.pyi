# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch as torch
from types import TracebackType
def is_available() -> bool: ...
from torch._C._distributed_autograd import (
    _current_context as _current_context,
    _get_debug_info as _get_debug_info,
    _get_max_id as _get_max_id,
    _init as _init,
    _is_valid_context as _is_valid_context,
    _new_context as _new_context,
    _release_context as _release_context,
    _retrieve_context as _retrieve_context,
    backward as backward,
    DistAutogradContext as DistAutogradContext,
    get_gradients as get_gradients,
)
class context:
    def __enter__(self) -> int: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_value: BaseException | None,
        traceback: TracebackType | None,
    ) -> None: ...
    autograd_context: DistAutogradContext
__all__ = ['context', 'is_available']
