# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import torch
_RADIX_KS: frozenset[int]
_REGISTER_KS: frozenset[int]
_SUPPORTED_KS: frozenset[int]
_RADIX_MIN_N_MULTIPLIER: dict[int, int]
_REGISTER_N_RANGE: dict[int, tuple[int, int]]
def _is_pow2(x: int) -> bool: ...
def _kernel_for(k: int, n: int) -> str | None: ...
@functools.cache
def _min_rows_for_full_wave(device_idx: int) -> int: ...
def _eligible(self: torch.Tensor, k: int, dim: int, largest: bool, sorted_: bool) -> bool: ...
def _cond(
    self: torch.Tensor,
    k: int,
    dim: int = -1,
    largest: bool = True,
    sorted: bool = True,
    *args: Any,
    **kwargs: Any,
) -> bool: ...
def _out_cond(
    self: torch.Tensor,
    k: int,
    dim: int = -1,
    largest: bool = True,
    sorted: bool = True,
    *,
    values: torch.Tensor,
    indices: torch.Tensor,
) -> bool: ...
def _run(self: torch.Tensor, k: int) -> tuple[torch.Tensor, torch.Tensor]: ...
def _impl(
    self: torch.Tensor,
    k: int,
    dim: int = -1,
    largest: bool = True,
    sorted: bool = True,
    *args: Any,
    **kwargs: Any,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _out_impl(
    self: torch.Tensor,
    k: int,
    dim: int = -1,
    largest: bool = True,
    sorted: bool = True,
    *,
    values: torch.Tensor,
    indices: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def register_to_dispatch() -> None: ...
