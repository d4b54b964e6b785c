# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from dataclasses import dataclass
from typing import Any
import torch
import torch.fx as fx
from torch.multiprocessing.reductions import StorageWeakRef
from torch.utils._content_store import ContentStoreWriter
from collections.abc import Callable, Sequence
is_tuple: object
@dataclass
class LoadTensorMeta:
    size: tuple[int, ...]
    stride: tuple[int, ...]
    dtype: torch.dtype
    device: torch.device
class ConcreteProp(torch.fx.Interpreter):
    def __init__(
        self,
        mod: fx.GraphModule,
        *,
        writer: ContentStoreWriter | None = None,
        skip_offload: bool = False,
    ) -> None: ...
    def run_node(self, n: fx.Node) -> Any: ...
    def propagate(self, *args: Any) -> Any: ...
    writer: ContentStoreWriter | None
    skip_offload: bool
    seen_storages: set[StorageWeakRef]
    pbar: Any
def is_load_tensor_node(node: fx.Node) -> bool: ...
def _convert_node_to_placeholder(
    graph: fx.Graph,
    node: fx.Node,
    inps: list[torch.Tensor],
) -> bool: ...
def create_minified_hlo_graph(
    minified_fx_graph: fx.GraphModule,
    inputs: Sequence[torch.Tensor],
) -> None: ...
def dump_state(fx_g: fx.GraphModule, inps: Sequence[torch.Tensor]) -> None: ...
def is_power_of_two(n: int) -> bool: ...
@dataclass
class ReproState:
    graph: fx.Graph
    inps: Sequence[torch.Tensor]
    def __post_init__(self) -> None: ...
def minifier(
    fail_f: fx.GraphModule,
    inps: Sequence[torch.Tensor],
    module_fails: Callable[[fx.GraphModule, Sequence[torch.Tensor]], bool],
    dump_state: Callable[[fx.GraphModule, Sequence[torch.Tensor]], None] = ...,
    *,
    save_dir: str | None = None,
    offload_to_disk: bool = False,
    skip_offload: bool = False,
    skip_sanity: bool = False,
    max_granularity: int | None = None,
) -> tuple[fx.GraphModule, Sequence[torch.Tensor]]: ...
