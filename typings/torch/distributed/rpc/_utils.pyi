# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from contextlib import contextmanager
logger: Logger
@contextmanager
def _group_membership_management(store, name, is_join): ...
def _update_group_membership(worker_info, my_devices, reverse_device_map, is_join): ...
