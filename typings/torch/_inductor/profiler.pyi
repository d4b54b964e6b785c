# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
from torch.utils._ordered_set import OrderedSet
log: Logger
_profile_flow_types: OrderedSet[str]
class _EventItem:
    def __init__(self, event: Any) -> None: ...
    def _interval_of(self) -> tuple[Any, Any]: ...
    e: Any
    start: Any
    end: Any
def _find_events_covered_in(
    events: list[dict[str, Any]],
    top_level_events: list[dict[str, Any]],
) -> Any: ...
class _InductorTraceProcessor:
    def _assign_uniq_id_to_event(self, trace: Any) -> dict[Any, Any]: ...
    def _build_flow_mapping(
        self,
        trace: Any,
        flow_events: Any,
    ) -> tuple[dict[Any, Any], dict[Any, Any]]: ...
    def _maybe_triton_call(self, kernel_name: Any) -> Any: ...
    def _has_kernel_info(self, compile_info: Any, graph_key: Any, kernel_name: Any) -> bool: ...
    def _maybe_extern_call(
        self,
        event: Any,
        compile_info: Any,
        fwd_key: Any,
        bw_keys: Any,
        need_bw: Any,
    ) -> bool: ...
    def add_to_chrome_trace(self, origin_trace: Any) -> Any: ...
def _add_inductor_provenance(path: Any) -> None: ...
def inductor_trace_handler(
    dir_name: str,
    worker_name: str | None = None,
    use_gzip: bool = False,
    use_python_export: bool = False,
): ...
__all__ = ['inductor_trace_handler']
