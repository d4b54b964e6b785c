# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.parallel_state import get_tp_group as get_tp_group
def tensor_model_parallel_all_reduce(input_: torch.Tensor) -> torch.Tensor: ...
def tensor_model_parallel_all_gather(input_: torch.Tensor, dim: int = -1) -> torch.Tensor: ...
def tensor_model_parallel_reduce_scatter(input_: torch.Tensor, dim: int = -1) -> torch.Tensor: ...
def tensor_model_parallel_gather(
    input_: torch.Tensor,
    dst: int = 0,
    dim: int = -1,
) -> torch.Tensor | None: ...
def broadcast_tensor_dict(
    tensor_dict: dict[Any, torch.Tensor | Any] | None = None,
    src: int = 0,
) -> Any: ...
