# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
_SOURCE: str
MIN_OPERAND_BYTES: int
def operand(rows: int, *shape: int, dtype: torch.dtype, device: torch.device) -> torch.Tensor: ...
@functools.cache
def _module() -> tuple[Any, Any]: ...
@functools.cache
def _config_names(include_dir: Any) -> list[str]: ...
@functools.cache
def configs(nvfp4: bool, tile_n: int) -> dict[str, tuple[int, int]]: ...
_TILES: tuple[tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int]]
_KERNELS: dict[tuple[bool, int], tuple[str, str]]
_KERNELS_SM107: dict[tuple[bool, int], tuple[str, str]]
@dataclass(frozen=True)
class ExpertPlan:
    tile: int
    max_ctas: int
    kernels: tuple[int, int]
    @property
    def rows(self) -> int: ...
@functools.cache
def expert_plan(
    tokens: int,
    topk: int,
    num_experts: int,
    nvfp4: bool,
    shapes: tuple[tuple[int, int], tuple[int, int]],
    tile: int | None = None,
) -> ExpertPlan: ...
def load_kernels(
    weights: tuple[torch.Tensor, torch.Tensor],
    weight_scales: tuple[torch.Tensor, torch.Tensor],
    topk: int,
) -> None: ...
def bmm(
    act: torch.Tensor,
    act_scale: torch.Tensor,
    row_scale: torch.Tensor | None,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    ones: torch.Tensor,
    tiles: torch.Tensor,
    plan: ExpertPlan,
    projection: int,
) -> torch.Tensor: ...
