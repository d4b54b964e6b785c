# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
import torch
import torch._C._lazy
import torch._C._lazy_ts_backend
def get_tensors_ts_device_data_node(
    tensors: Sequence[torch.Tensor],
) -> tuple[list[int], list[object]]: ...
def get_graph_hash(tensors: Sequence[torch.Tensor]) -> str: ...
def run_cached_graph(hash_str: str, graph_inputs: Sequence[object]) -> list[torch.Tensor]: ...
