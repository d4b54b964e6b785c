# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.multiprocessing.subprocess_handler import (
    handlers as handlers,
    subprocess_handler as subprocess_handler,
)
from torch.distributed.elastic.multiprocessing.subprocess_handler.handlers import (
    get_subprocess_handler as get_subprocess_handler,
)
from torch.distributed.elastic.multiprocessing.subprocess_handler.subprocess_handler import (
    SubprocessHandler as SubprocessHandler,
)
__all__ = ['SubprocessHandler', 'get_subprocess_handler']
