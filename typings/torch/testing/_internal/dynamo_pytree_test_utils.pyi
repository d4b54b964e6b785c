# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch._dynamo
from typing import Any
from torch.utils._pytree import (
    FlattenFn,
    FlattenWithKeysFn,
    FromDumpableContextFn,
    ToDumpableContextFn,
    UnflattenFn,
)
import torch
import torch._dynamo.test_case
class PytreeRegisteringTestCase(torch._dynamo.test_case.TestCase):
    def setUp(self) -> None: ...
    def tearDown(self) -> None: ...
    def register_pytree_node(
        self,
        cls: Any,
        *args: Any,
        flatten_fn: FlattenFn = ...,
        unflatten_fn: UnflattenFn = ...,
        serialized_type_name: str | None = ...,
        to_dumpable_context: ToDumpableContextFn | None = ...,
        from_dumpable_context: FromDumpableContextFn | None = ...,
        flatten_with_keys_fn: FlattenWithKeysFn | None = ...,
    ) -> None: ...
    def register_constant(self, cls: type) -> None: ...
    _registered_pytree_nodes: list[type]
    _registered_constant_nodes: list[type]
