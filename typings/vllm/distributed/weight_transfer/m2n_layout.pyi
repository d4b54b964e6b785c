# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.weight_transfer.m2n_common import Placements
logger: _VllmLogger
_DIRECT_WEIGHT_LOADING_BLOCKLIST: set[str]
def _module_type_name(module: torch.nn.Module) -> str: ...
def _destination_placements(shard_dim: int) -> Placements: ...
@dataclass(slots=True)
class M2NDestination:
    name: str
    placements: Placements | None
    tensor: torch.Tensor | None
    @property
    def direct(self) -> bool: ...
def _base_loader_shard_dim(param: torch.nn.Parameter, shard_axis_size: int) -> int | None: ...
def _validated_shard_dim(
    global_shape: Sequence[int],
    local_shape: Sequence[int],
    declared_dim: int,
    shard_axis_size: int,
) -> int | None: ...
def resolve_parameter_destinations(
    model: torch.nn.Module,
    names: Sequence[str],
    dtypes: Sequence[torch.dtype],
    shapes: Sequence[Sequence[int]],
    *,
    num_workers: int,
    shard_axis_size: int,
    allow_direct: bool,
) -> list[M2NDestination]: ...
