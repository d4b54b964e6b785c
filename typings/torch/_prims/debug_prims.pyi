# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import contextlib
from collections.abc import Generator
from torch.utils._content_store import ContentStoreReader
LOAD_TENSOR_READER: ContentStoreReader | None
@contextlib.contextmanager
def load_tensor_reader(loc: str) -> Generator[None, None, None]: ...
def register_debug_prims() -> None: ...
