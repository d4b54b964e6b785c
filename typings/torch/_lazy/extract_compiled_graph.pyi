# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import dataclasses
from collections.abc import Sequence
from typing import Protocol, TypeAlias, TypeVar
import torch
from torch import fx
debug: bool
_T = TypeVar('_T')
_IValue: TypeAlias = object
class _CompiledFn(Protocol):
    def __call__(self, *args: torch.Tensor) -> Sequence[torch.Tensor]: ...
@dataclasses.dataclass
class GraphInputMatcher:
    tensor_id_to_arg_idx: dict[int, int]
    graph_input_tensor_ids: list[int]
    graph_input_ivalues: list[_IValue]
    def __call__(self, args: Sequence[object]) -> list[_IValue]: ...
class ReturnValueHandler:
    def __init__(self, lazy_out_list: Sequence[object]) -> None: ...
    def duplicate_eager_tensors(self, eager_tensor_list: Sequence[_T]) -> list[_T]: ...
    index: list[list[int]]
    total_count: int
def force_lazy_device(model: fx.GraphModule) -> None: ...
def get_fallback_ops() -> list[str]: ...
def extract_compiled_graph(
    model: fx.GraphModule,
    example_inputs: Sequence[torch.Tensor],
) -> _CompiledFn: ...
