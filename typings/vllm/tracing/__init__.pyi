# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.tracing import otel as otel, utils as utils
from collections.abc import Callable
from typing import Any, TypeAlias
from vllm.tracing.otel import (
    SpanKind as SpanKind,
    extract_trace_context as extract_trace_context,
    init_otel_tracer as init_otel_tracer,
    init_otel_worker_tracer as init_otel_worker_tracer,
    instrument_otel as instrument_otel,
    is_otel_available as is_otel_available,
    manual_instrument_otel as manual_instrument_otel,
    otel_import_error_traceback as otel_import_error_traceback,
)
from vllm.tracing.utils import (
    SpanAttributes as SpanAttributes,
    contains_trace_headers as contains_trace_headers,
    extract_trace_headers as extract_trace_headers,
    log_tracing_disabled_warning as log_tracing_disabled_warning,
)
BackendAvailableFunc: TypeAlias = Callable[[], bool]
InstrumentFunc: TypeAlias = Callable[..., Any]
InstrumentManualFunc: TypeAlias = Callable[..., Any]
InitTracerFunc: TypeAlias = Callable[..., Any]
InitWorkerTracerFunc: TypeAlias = Callable[..., Any]
_REGISTERED_TRACING_BACKENDS: dict[str, tuple[BackendAvailableFunc, InitTracerFunc, InitWorkerTracerFunc, InstrumentFunc, InstrumentManualFunc]]
def init_tracer(
    instrumenting_module_name: str,
    otlp_traces_endpoint: str,
    extra_attributes: dict[str, str] | None = None,
) -> Any: ...
def maybe_init_worker_tracer(
    instrumenting_module_name: str,
    process_kind: str,
    process_name: str,
) -> Any: ...
def instrument(
    obj: Callable[..., Any] | None = None,
    *,
    span_name: str = '',
    attributes: dict[str, str] | None = None,
    record_exception: bool = True,
): ...
def instrument_manual(
    span_name: str,
    start_time: int,
    end_time: int | None = None,
    attributes: dict[str, Any] | None = None,
    context: Any = None,
    kind: Any = None,
) -> Any: ...
def is_tracing_available() -> bool: ...
__all__ = [
    'instrument',
    'instrument_manual',
    'init_tracer',
    'maybe_init_worker_tracer',
    'is_tracing_available',
    'SpanAttributes',
    'SpanKind',
    'extract_trace_context',
    'extract_trace_headers',
    'log_tracing_disabled_warning',
    'contains_trace_headers',
    'otel_import_error_traceback',
]
