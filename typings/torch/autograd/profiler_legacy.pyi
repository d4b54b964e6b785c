# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import deprecated
from torch.autograd import ProfilerConfig, ProfilerState
@deprecated('`torch.autograd.profiler_legacy.profile` is deprecated and will be removed in a future release. Please use `torch.profiler` instead.')
class profile:
    def __init__(
        self,
        enabled: Any = True,
        *,
        use_cuda: Any = False,
        record_shapes: Any = False,
        with_flops: Any = False,
        profile_memory: Any = False,
        with_stack: Any = False,
        with_modules: Any = False,
    ) -> None: ...
    def config(self) -> ProfilerConfig: ...
    def __enter__(self) -> Any: ...
    def _start_trace(self) -> None: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> Any: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
    def _check_finish(self) -> None: ...
    def table(
        self,
        sort_by: Any = None,
        row_limit: Any = 100,
        max_src_column_width: Any = 75,
        max_name_column_width: Any = 55,
        max_shapes_column_width: Any = 80,
        header: Any = None,
        top_level_events_only: Any = False,
    ) -> Any: ...
    def export_chrome_trace(self, path: Any) -> Any: ...
    def export_stacks(self, path: str, metric: str = 'self_cpu_time_total') -> Any: ...
    def key_averages(self, group_by_input_shape: Any = False, group_by_stack_n: Any = 0) -> Any: ...
    def total_average(self) -> Any: ...
    @property
    def self_cpu_time_total(self) -> Any: ...
    enabled: bool
    use_cuda: Any
    function_events: Any | None
    entered: bool
    record_shapes: Any
    with_flops: Any
    profile_memory: Any
    with_stack: Any
    with_modules: Any
    profiler_kind: ProfilerState
def _parse_legacy_records(thread_records: Any) -> list[Any]: ...
__all__ = ['profile']
