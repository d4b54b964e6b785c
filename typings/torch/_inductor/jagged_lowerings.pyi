# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch._inductor.ir import TensorBox
def dense_idx_to_jagged_idx(
    batch_idx: Any,
    seq_idx: Any,
    offsets_loader: Any,
    jagged_len: Any,
) -> tuple[Any, Any]: ...
def get_inverse_offsets(
    offsets: TensorBox,
    jagged_len: int | sympy.Expr,
    realize: bool = True,
) -> TensorBox: ...
def jagged_idx_to_dense_idx(
    jagged_idx: Any,
    inverse_offsets_loader: Any,
    offsets_loader: Any,
    batch_size: int | sympy.Expr,
    max_seq_len: int | sympy.Expr,
    offsets_dtype: torch.dtype,
) -> tuple[sympy.Expr, sympy.Expr]: ...
def register_jagged_ops() -> None: ...
