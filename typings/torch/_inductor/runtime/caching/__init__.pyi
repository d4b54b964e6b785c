# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.runtime.caching import (
    context as context,
    exceptions as exceptions,
    interfaces as interfaces,
    config as config,
    encoders as encoders,
    memoizers as memoizers,
)
from torch._inductor.runtime.caching.context import (
    IsolationSchema as IsolationSchema,
    SelectedCompileContext as SelectedCompileContext,
    SelectedRuntimeContext as SelectedRuntimeContext,
)
from torch._inductor.runtime.caching.exceptions import (
    CacheError as CacheError,
    FileLockTimeoutError as FileLockTimeoutError,
    KeyEncodingError as KeyEncodingError,
    LockTimeoutError as LockTimeoutError,
    SystemError as SystemError,
    UserError as UserError,
    ValueDecodingError as ValueDecodingError,
    ValueEncodingError as ValueEncodingError,
)
from torch._inductor.runtime.caching.interfaces import (
    Memoizer as Memoizer,
    PersistentMemoizer as PersistentMemoizer,
)
__all__ = [
    'CacheError',
    'FileLockTimeoutError',
    'IsolationSchema',
    'KeyEncodingError',
    'LockTimeoutError',
    'Memoizer',
    'PersistentMemoizer',
    'SelectedCompileContext',
    'SelectedRuntimeContext',
    'SystemError',
    'UserError',
    'ValueDecodingError',
    'ValueEncodingError',
    'encoders',
    'memoizers',
]
