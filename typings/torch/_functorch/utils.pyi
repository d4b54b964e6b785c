# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import contextlib
from collections.abc import Generator
from torch._C._functorch import unwrap_dead_wrappers as unwrap_dead_wrappers
from torch.utils._exposed_in import exposed_in as exposed_in
@contextlib.contextmanager
def enable_single_level_autograd_function() -> Generator[None, None, None]: ...
argnums_t = int | tuple[int, ...]
__all__ = [
    'exposed_in',
    'argnums_t',
    'enable_single_level_autograd_function',
    'unwrap_dead_wrappers',
]
