# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import functools
from collections.abc import Callable
from typing import Any
logger: _VllmLogger
@functools.cache
def tp_group_spans_nodes() -> bool: ...
def _all_tp_ranks(flag: bool) -> bool: ...
def _create_on_all_tp_ranks(name: str, create: Callable[[], Any]) -> Any | None: ...
def maybe_create_all_gather_dual_norm(
    hidden_size: int,
    max_tokens: int,
    *,
    enable_pdl: bool,
) -> Any | None: ...
def maybe_create_all_reduce_dual_norm(hidden_size: int, max_tokens: int) -> Any | None: ...
def maybe_create_all_gather_norm_quant(hidden_size: int, max_tokens: int) -> Any | None: ...
def maybe_create_moe_finalize_all_reduce(
    hidden_size: int,
    top_k: int,
    max_tokens: int,
    *,
    enable_pdl: bool,
) -> Any | None: ...
