# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Generator
from contextlib import contextmanager
from torch.distributed.elastic.multiprocessing.errors import record
TORCH_WORKER_SERVER_SOCKET: str
@contextmanager
def _worker_server(socket_path: str) -> Generator[None, None, None]: ...
@record
@contextmanager
def worker_main() -> Generator[None, None, None]: ...
__all__ = ['worker_main']
