# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
SF_TILE_ROWS: int
SF_TILE_BYTES: int
SF_VEC: int
SF_TILE_K: int
class StockNvfp4(NamedTuple):
    w13: torch.Tensor
    w13_sf: torch.Tensor
    w2: torch.Tensor
    w2_sf: torch.Tensor
    g1_alphas: torch.Tensor
    g1_scale_c: torch.Tensor
    g2_alphas: torch.Tensor
    a1_gscale: torch.Tensor
    a2_gscale: torch.Tensor
    first_expert: int
class TpExperts(NamedTuple):
    w13: torch.Tensor
    w13_sf: torch.Tensor
    w2: torch.Tensor
    w2_sf: torch.Tensor
    g1_alphas: torch.Tensor
    g1_scale_c: torch.Tensor
    g2_alphas: torch.Tensor
    intermediate: int
    num_experts: int
class Shape(NamedTuple):
    experts: int
    hidden: int
    intermediate: int
    tp: int
    @property
    def slice(self) -> int: ...
def shape_of(stock: StockNvfp4, tp: int) -> Shape: ...
def unsupported(stock: StockNvfp4, tp: int) -> str | None: ...
def slice_views(stock: StockNvfp4, shape: Shape) -> tuple[torch.Tensor, ...]: ...
def final_shapes(shape: Shape, num_experts: int) -> tuple[tuple[int, ...], ...]: ...
def agree(group: dist.ProcessGroup, reason: str | None, device: Any) -> str | None: ...
def check_global_scales(stock: StockNvfp4, group: dist.ProcessGroup) -> str | None: ...
def reshard_nvfp4(stock: StockNvfp4, group: dist.ProcessGroup, num_experts: int) -> TpExperts: ...
def route_rows(
    rows: torch.Tensor,
    permuted_idx: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def probe_rel_l2(
    ep: tuple[torch.Tensor, torch.Tensor],
    tp: tuple[torch.Tensor, torch.Tensor],
    group: dist.ProcessGroup,
) -> float: ...
