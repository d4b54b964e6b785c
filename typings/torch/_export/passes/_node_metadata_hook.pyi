# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import contextlib
from typing import Any
import torch
from torch._subclasses.fake_tensor import FakeTensorMode
_EMPTY_NN_MODULE_STACK_KEY: str
def _node_metadata_hook(
    node: torch.fx.Node,
    metadata: dict[str, Any] | None = None,
    fake_mode: FakeTensorMode | None = None,
) -> None: ...
@contextlib.contextmanager
def _set_node_metadata_hook(gm: torch.fx.GraphModule, f: Any) -> Any: ...
