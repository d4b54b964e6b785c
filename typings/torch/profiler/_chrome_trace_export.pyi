# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, IO
_TRIMONTH_SECONDS: int
_FLOW_NAMES: dict[int, str]
_PARAM_COMMS_CALL_NAME: str
_EXCLUDED_EXTERNAL_ID_TYPES: set[str]
def _trimester_base_ns() -> int: ...
def _ns_to_us(time_ns: int) -> str: ...
def _sanitize_tid(tid: int) -> int: ...
def _json_escape(s: str) -> str: ...
def _write_metadata_event(
    f: IO[str],
    name: str,
    ts: str,
    pid: Any,
    tid: Any,
    arg_key: str,
    arg_value: str,
) -> None: ...
def export_chrome_trace(
    kineto_results: Any,
    path: str,
    metadata: dict[str, str] | None = None,
) -> None: ...
