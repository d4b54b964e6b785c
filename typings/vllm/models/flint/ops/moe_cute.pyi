# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
def _tactic(
    num_tokens: int,
) -> tuple[tuple[tuple[int, int, int], tuple[int, int], bool], tuple[tuple[int, int, int], tuple[int, int], bool]]: ...
def grouped_moe(
    x: torch.Tensor,
    topk_ids: torch.Tensor,
    topk_weights: torch.Tensor,
    w1: torch.Tensor,
    w1_sf: torch.Tensor,
    w1_alpha: torch.Tensor,
    w2: torch.Tensor,
    w2_sf: torch.Tensor,
    w2_alpha: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _cdiv(a: int, b: int) -> int: ...
def _compile_key(
    num_tokens: int,
    top_k: int,
    num_experts: int,
    gemm1_rows: int,
) -> tuple[Any, Any, Any]: ...
@cache
def _variants(
    top_k: Any,
    num_experts: Any,
    gemm1_rows: Any,
    min_tokens: Any,
    max_tokens: Any,
) -> dict[Any, Any]: ...
_WARMED: set[tuple[Any, ...]]
def warmup(weights: Any, top_k: int, min_tokens: int, max_tokens: int) -> None: ...
