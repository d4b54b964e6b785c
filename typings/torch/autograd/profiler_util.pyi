# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import defaultdict, namedtuple
from collections.abc import Callable
from typing import Any, NamedTuple
from typing_extensions import deprecated
from torch.autograd import DeviceType
class EventList(list):
    def __init__(self, *args, **kwargs): ...
    def _build_tree(self): ...
    def __str__(self): ...
    def _remove_dup_nodes(self): ...
    def _populate_cpu_children(self): ...
    def _set_backward_stacktraces(self): ...
    @property
    def self_cpu_time_total(self): ...
    def table(self, sort_by=None, row_limit=100, max_src_column_width=75, max_name_column_width=55, max_shapes_column_width=80, header=None, top_level_events_only=False, time_unit=None): ...
    def export_chrome_trace(self, path): ...
    def supported_export_stacks_metrics(self): ...
    def export_stacks(self, path: str, metric: str): ...
    def key_averages(self, group_by_input_shapes=False, group_by_stack_n=0, group_by_overload_name=False, include_python_functions=False): ...
    def total_average(self): ...
    _use_device: Any
    _profile_memory: Any
    _tree_built: bool
    _with_flops: Any
def _format_time(time_us): ...
def _format_time_share(time_us, total_time_us): ...
def _format_memory(nbytes): ...
def _attr_formatter(name): ...
class FormattedTimesMixin:
    cpu_time_str: Any = ...
    device_time_str: Any = ...
    cpu_time_total_str: Any = ...
    device_time_total_str: Any = ...
    self_cpu_time_total_str: Any = ...
    self_device_time_total_str: Any = ...
    @property
    def cpu_time(self): ...
    @property
    def device_time(self): ...
    @property
    @deprecated('`cuda_time` is deprecated, please use `device_time` instead.')
    def cuda_time(self): ...
class Interval:
    def __init__(self, start, end): ...
    def elapsed_us(self): ...
    start: Any
    end: Any
Kernel = namedtuple('Kernel', ['name', 'device', 'duration'])
class EventMetadata(NamedTuple):
    registers_per_thread: int | None
    shared_memory: int | None
    grid: list[int] | None
    block: list[int] | None
    priority: int | None
    blocks_per_sm: float | None
    warps_per_sm: float | None
    occupancy: dict[str, Any] | None
    est_occupancy_pct: float | None
    queued: int | None
    graph_id: int | None
    graph_node_id: int | None
    stream: int | None
    context: int | None
    channel: int | None
    channel_type: int | None
    bytes: int | None
    bandwidth_gb_s: float | None
    collective_name: str | None
    dtype: str | None
    in_msg_nelems: int | None
    out_msg_nelems: int | None
    in_split_size: str | None
    out_split_size: str | None
    global_rank_start: int | None
    global_rank_stride: int | None
    group_size: int | None
    process_group_name: str | None
    process_group_desc: str | None
    group_ranks: str | None
    rank: int | None
    src_rank: int | None
    dst_rank: int | None
    seq: int | None
    is_async: bool | None
def _to_str(v: str) -> str: ...
def _to_bool(v: str) -> bool: ...
_EVENT_METADATA_KEYS: dict[str, tuple[str, Callable[[str], Any]]]
def _build_metadata(extra_meta): ...
class FunctionEvent(FormattedTimesMixin):
    def __init__(self, id, name, thread, start_us, end_us, overload_name=None, fwd_thread=None, input_shapes=None, stack=None, scope=0, use_device=None, cpu_memory_usage=0, device_memory_usage=0, is_async=False, is_remote=False, sequence_nr=-1, node_id=-1, device_type=..., device_index=0, device_resource_id=None, is_legacy=False, flops=None, trace_name=None, concrete_inputs=None, kwinputs=None, is_user_annotation=False, is_python_function=False, activity_type=None, metadata_json=None, flow_id=None, flow_type=None, flow_start=None, external_id=0, linked_correlation_id=0, extra_meta=None, structured_input_shapes=None, structured_input_strides=None, input_dtypes=None, python_id=-1, python_parent_id=-1, python_module_id=-1, typed_metadata=None): ...
    def append_kernel(self, name, device, duration): ...
    def append_cpu_child(self, child): ...
    def set_cpu_parent(self, parent): ...
    @property
    def self_cpu_memory_usage(self): ...
    @property
    def self_device_memory_usage(self): ...
    @property
    @deprecated('`metadata_json` is deprecated. Use `event_metadata` instead.')
    def metadata_json(self): ...
    @property
    @deprecated('`self_cuda_memory_usage` is deprecated. Use `self_device_memory_usage` instead.')
    def self_cuda_memory_usage(self): ...
    @property
    def cpu_time_total(self): ...
    @property
    def self_cpu_time_total(self): ...
    @property
    def device_time_total(self): ...
    @property
    @deprecated('`cuda_time_total` is deprecated. Use `device_time_total` instead.')
    def cuda_time_total(self): ...
    @property
    def self_device_time_total(self): ...
    @property
    @deprecated('`self_cuda_time_total` is deprecated. Use `self_device_time_total` instead.')
    def self_cuda_time_total(self): ...
    @property
    def key(self): ...
    def __repr__(self): ...
    id: int
    node_id: int
    name: str
    overload_name: str
    trace_name: str
    time_range: Interval
    thread: int
    fwd_thread: int | None
    kernels: list[Kernel]
    count: int
    cpu_children: list[FunctionEvent]
    cpu_parent: FunctionEvent | None
    input_shapes: tuple[int, ...]
    concrete_inputs: list[Any]
    kwinputs: dict[str, Any]
    stack: list[Any]
    scope: int
    use_device: str | None
    cpu_memory_usage: int
    device_memory_usage: int
    is_async: bool
    is_remote: bool
    sequence_nr: int
    device_type: DeviceType
    device_index: int
    device_resource_id: int
    is_legacy: bool
    flops: int | None
    is_user_annotation: bool | None
    is_python_function: bool
    activity_type: str | None
    self_cpu_percent: int
    total_cpu_percent: int
    total_device_percent: int
    _metadata_json: Any
    flow_id: int | None
    flow_type: int | None
    flow_start: bool | None
    external_id: int
    linked_correlation_id: int
    metadata: dict[str, Any] | None
    event_metadata: EventMetadata | None
    structured_input_shapes: list[Any]
    structured_input_strides: list[Any]
    input_dtypes: list[str]
    python_id: int
    python_parent_id: int
    python_module_id: int
class FunctionEventAvg(FormattedTimesMixin):
    def __init__(self) -> None: ...
    def add(self, other): ...
    def __iadd__(self, other): ...
    def __repr__(self): ...
    key: str | None
    count: int
    node_id: int
    is_async: bool
    is_remote: bool
    use_device: str | None
    cpu_time_total: int
    device_time_total: int
    self_cpu_time_total: int
    self_device_time_total: int
    input_shapes: list[list[int]] | None
    overload_name: str | None
    stack: list[Any] | None
    scope: int | None
    cpu_memory_usage: int
    device_memory_usage: int
    self_cpu_memory_usage: int
    self_device_memory_usage: int
    cpu_children: list[FunctionEvent] | None
    cpu_parent: FunctionEvent | None
    device_type: DeviceType
    is_legacy: bool
    flops: int
    is_user_annotation: Any
class StringTable(defaultdict):
    def __missing__(self, key): ...
class MemRecordsAcc:
    def __init__(self, mem_records): ...
    def in_interval(self, start_ns, end_ns): ...
    _mem_records: Any
    _start_nses: list[int]
    _indices: list[int]
def _filter_stack_entry(entry): ...
MEMORY_EVENT_NAME: str
OUT_OF_MEMORY_EVENT_NAME: str
def _filter_name(name): ...
def _rewrite_name(name, with_wildcard=False): ...
def _build_table(events, sort_by=None, header=None, row_limit=100, max_src_column_width=75, max_name_column_width=55, max_shapes_column_width=80, with_flops=False, profile_memory=False, top_level_events_only=False, time_unit=None): ...
def _canonicalize_profiler_events(events): ...
__all__ = ['EventList', 'EventMetadata', 'FormattedTimesMixin', 'Interval', 'Kernel', 'FunctionEvent', 'FunctionEventAvg', 'StringTable', 'MemRecordsAcc']
