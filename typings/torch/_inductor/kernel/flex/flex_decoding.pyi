# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._ops import _OpNamespace
from typing import Any
from torch._inductor.select_algorithm import SymbolicGridFn, TritonTemplate
aten: _OpNamespace
prims: _OpNamespace
log: Logger
def raise_flex_decoding_kernel_options_error(
    kernel_options: dict[str, Any],
    sparse_q_block_size: int,
    sparse_kv_block_size: int,
) -> None: ...
def _use_flex_decoding(
    query: Any,
    kv_indices: Any,
    value: Any,
    kernel_options: Any,
    enable_gqa: Any,
) -> bool: ...
@SymbolicGridFn
def flex_decoding_grid(
    batch_size: Any,
    kv_heads: Any,
    gqa_group_size: Any,
    seq_len_q: Any,
    d_model: Any,
    meta: Any,
) -> tuple[int, Any, Any]: ...
flex_decoding_template: TritonTemplate
def get_split_k(B: int, H: int, Mk: int) -> int: ...
def create_flex_decoding_kernel(*args: Any, **kwargs: Any) -> tuple[Any, Any]: ...
