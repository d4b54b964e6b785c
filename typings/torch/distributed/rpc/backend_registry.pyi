# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C._distributed_c10d import ProcessGroupGloo
from typing import Any
import collections
import enum
BackendValue = collections.namedtuple('BackendValue', ['construct_rpc_backend_options_handler', 'init_backend_handler'])
def _backend_type_repr(self: Any) -> Any: ...
_backend_type_doc: str
BackendType = enum.Enum(value='BackendType', names={})  # type: ignore[misc]
def backend_registered(backend_name: Any) -> bool: ...
def register_backend(
    backend_name: Any,
    construct_rpc_backend_options_handler: Any,
    init_backend_handler: Any,
) -> Any: ...
def construct_rpc_backend_options(
    backend: Any,
    rpc_timeout: Any = ...,
    init_method: Any = ...,
    **kwargs: Any,
) -> Any: ...
def init_backend(backend: Any, *args: Any, **kwargs: Any) -> Any: ...
def _init_process_group(store: Any, rank: Any, world_size: Any) -> ProcessGroupGloo: ...
def _tensorpipe_construct_rpc_backend_options_handler(
    rpc_timeout: Any,
    init_method: Any,
    num_worker_threads: Any = ...,
    _transports: Any = None,
    _channels: Any = None,
    **kwargs: Any,
) -> Any: ...
def _tensorpipe_validate_devices(devices: Any, device_count: Any) -> bool: ...
def _tensorpipe_exchange_and_check_all_device_maps(
    my_name: Any,
    my_device_count: Any,
    my_device_maps: Any,
    my_devices: Any,
    group: Any,
) -> tuple[Any, Any]: ...
def _validate_device_maps(
    all_names: Any,
    all_device_counts: Any,
    all_device_maps: Any,
    all_devices: Any,
    is_static_group: Any = True,
) -> None: ...
def _create_device_list(my_devices: Any, my_device_maps: Any, reverse_device_maps: Any) -> Any: ...
def _create_reverse_mapping(my_name: Any, all_names: Any, all_device_maps: Any) -> Any: ...
def _get_device_infos() -> tuple[int, Any, Any]: ...
def _set_devices_and_reverse_device_map(agent: Any) -> None: ...
def _tensorpipe_init_backend_handler(
    store: Any,
    name: Any,
    rank: Any,
    world_size: Any,
    rpc_backend_options: Any,
) -> Any: ...
__all__ = [
    'backend_registered',
    'register_backend',
    'construct_rpc_backend_options',
    'init_backend',
    'BackendValue',
    'BackendType',
]
