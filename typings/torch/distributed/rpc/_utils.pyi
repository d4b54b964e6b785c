# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
from contextlib import contextmanager
logger: Logger
@contextmanager
def _group_membership_management(store: Any, name: Any, is_join: Any) -> Any: ...
def _update_group_membership(
    worker_info: Any,
    my_devices: Any,
    reverse_device_map: Any,
    is_join: Any,
) -> Any: ...
