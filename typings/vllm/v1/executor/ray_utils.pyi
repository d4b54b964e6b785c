# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from vllm.config import ParallelConfig
logger: _VllmLogger
PG_WAIT_TIMEOUT: int
WORKER_SPECIFIC_ENV_VARS: set[str]
from ray.util.placement_group import PlacementGroup  # type: ignore[attr-defined, import-not-found, import-untyped]
ray_import_err: str | None
def ray_is_available() -> bool: ...
def assert_ray_available() -> None: ...
def _verify_bundles(
    placement_group: PlacementGroup,
    parallel_config: ParallelConfig,
    device_str: str,
) -> None: ...
def build_actor_name(
    instance_id: str,
    rank: int,
    tp_size: int,
    pp_size: int,
    pcp_size: int,
) -> str: ...
def get_bundles_for_indices(
    placement_group: PlacementGroup,
    bundle_indices: list[int],
    world_size: int,
) -> list[tuple[int, str, str]]: ...
def get_bundles_sorted_by_node(placement_group: PlacementGroup) -> list[tuple[int, str, str]]: ...
def _wait_until_pg_ready(current_placement_group: PlacementGroup) -> None: ...
def init_ray(*args: Any, **kwargs: Any) -> None: ...
def initialize_ray_cluster(
    parallel_config: ParallelConfig,
    ray_address: str | None = None,
) -> None: ...
e: Any
