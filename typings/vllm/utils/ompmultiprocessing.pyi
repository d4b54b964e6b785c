# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Callable
from contextlib import contextmanager
from vllm.utils.cpu_resource_utils import LogicalCPUInfo
from vllm.config import VllmConfig
logger: _VllmLogger
class OMPProcessManager:
    def __init__(self, config: VllmConfig) -> None: ...
    @contextmanager
    def configure_omp_envs(self, rank: int, local_rank: int) -> Any: ...
    def _parse_omp_threads_bind_env(self) -> None: ...
    def _get_autobind_cpu_ids(
        self,
        cpu_selector: Callable[[list[LogicalCPUInfo]], list[LogicalCPUInfo]],
    ) -> tuple[list[list[LogicalCPUInfo]], list[LogicalCPUInfo]]: ...
    local_world_size: int
    local_dp_rank: int | None
    assigned_node_ids: list[int] | None
    internal_dp_size: int
    simulate_multi_node: bool
    use_iomp: bool
    use_gomp: bool
    reserve_cpu_num: int
    skip_setup: bool
    auto_setup: bool
    reserved_cpu_list: list[int]
    cpu_lists: list[list[int]]
