# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Sequence
from typing import Any
from torch.distributed.tensor import DeviceMesh
from torch.distributed.tensor.placement_types import Placement
PlacementType = Sequence[Placement] | None
InputPlacements = tuple[PlacementType, ...] | None
OutputPlacements = PlacementType | tuple[PlacementType, ...]
def _placements_to_spmd_type(
    placements: PlacementType,
    grad_placements: PlacementType,
    device_mesh: DeviceMesh,
) -> dict[Any, Any]: ...
def _annotate_spmd_types(
    flat_local_args: list[Any],
    in_placements: InputPlacements,
    in_grad_placements: InputPlacements,
    device_mesh: DeviceMesh,
) -> None: ...
def _valid_grad_placements(placement: Placement) -> str: ...
def _dtensor_placement_if_compatible(local_type: Any, placement: Placement) -> Placement | None: ...
def _out_spmd_types_to_grad_placements(
    flat_out: Sequence[Any],
    out_placements_tuple: tuple[PlacementType, ...],
    device_mesh: DeviceMesh,
) -> tuple[PlacementType, ...]: ...
def local_map(
    func: Callable[..., Any] | None = None,
    out_placements: OutputPlacements = None,
    in_placements: InputPlacements = None,
    in_grad_placements: InputPlacements = None,
    device_mesh: DeviceMesh | None = None,
    *,
    redistribute_inputs: bool = False,
    spmd_types: bool = False,
): ...
def _local_map_wrapped(
    func: Callable[..., Any],
    out_placements: OutputPlacements,
    in_placements: InputPlacements,
    in_grad_placements: InputPlacements,
    device_mesh: DeviceMesh | None,
    redistribute_inputs: bool,
    enable_spmd_types: bool,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
__all__ = ['local_map']
