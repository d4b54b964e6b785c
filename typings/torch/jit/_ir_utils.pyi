# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from torch._C import Block, Graph, Node
from types import TracebackType
import torch
class _InsertPoint:
    def __init__(
        self,
        insert_point_graph: torch._C.Graph,
        insert_point: torch._C.Node | torch._C.Block,
    ) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None: ...
    insert_point: Node | Block
    g: Graph
    guard: None
    prev_insert_point: Node
def insert_point_guard(
    self: torch._C.Graph,
    insert_point: torch._C.Node | torch._C.Block,
) -> _InsertPoint: ...
