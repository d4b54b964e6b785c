# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C._distributed_c10d import FakeProcessGroup as FakeProcessGroup, FakeStore as FakeStore
def _create_fake_pg(common_opts: Any, backend_opts: Any) -> FakeProcessGroup: ...
__all__ = ['FakeProcessGroup', 'FakeStore']
