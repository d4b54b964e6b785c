# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed.distributed_c10d
import torch.library
from typing import Any
import torch
import torch.distributed.distributed_c10d as c10d
@torch.library.custom_op('cplib::flex_cp_allgather', mutates_args=())
def flex_cp_allgather(
    k: torch.Tensor,
    v: torch.Tensor,
    seq_dim: int,
    pg_name: c10d.GroupName,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@flex_cp_allgather.register_fake
def _(
    k: torch.Tensor,
    v: torch.Tensor,
    seq_dim: int,
    pg_name: c10d.GroupName,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@torch.library.custom_op('cplib::flex_cp_allgather_backward', mutates_args=())
def flex_cp_allgather_backward(
    grad_full_k: torch.Tensor,
    grad_full_v: torch.Tensor,
    seq_dim: int,
    pg_name: c10d.GroupName,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _flex_cp_allgather_backward(
    ctx: Any,
    grad_full_k: torch.Tensor,
    grad_full_v: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor, None, None]: ...
def _flex_cp_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
