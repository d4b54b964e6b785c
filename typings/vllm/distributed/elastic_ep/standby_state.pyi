# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.distributed.stateless_coordinator import StatelessGroupCoordinator
_STANDBY_WORLD: StatelessGroupCoordinator | None
_STANDBY_WORLD_NODE_COUNT: int | None
_STANDBY_DP: StatelessGroupCoordinator | None
_STANDBY_EP: StatelessGroupCoordinator | None
_STANDBY_EPLB: StatelessGroupCoordinator | None
def get_standby_dp_group() -> StatelessGroupCoordinator | None: ...
def get_standby_ep_group() -> StatelessGroupCoordinator | None: ...
def get_standby_eplb_group() -> StatelessGroupCoordinator | None: ...
def get_standby_world_group() -> StatelessGroupCoordinator | None: ...
def create_standby_groups(
    new_dp_size: int,
    new_world_size_across_dp: int,
    master_ip: str,
    coord_store_port: int,
    use_all2all: bool,
    enable_eplb: bool = True,
    backend: str | None = None,
) -> None: ...
def pop_standby_groups() -> dict[Any, Any]: ...
