# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, MutableMapping
from typing import TypeVar
from typing_extensions import TypeIs
import torch
from torch.distributed.checkpoint.metadata import STATE_DICT_TYPE
PATH_ITEM = str | int
OBJ_PATH = tuple[PATH_ITEM, ...]
T = TypeVar('T')
STATE_DICT_ITEM = object
CONTAINER_TYPE = MutableMapping[PATH_ITEM, STATE_DICT_ITEM]
def _keep_visiting_tensors(value: STATE_DICT_ITEM) -> TypeIs[torch.Tensor]: ...
def traverse_state_dict(
    state_dict: STATE_DICT_TYPE,
    visitor: Callable[[OBJ_PATH, STATE_DICT_ITEM], None],
    keep_traversing: Callable[[STATE_DICT_ITEM], bool] = ...,
) -> None: ...
def traverse_state_dict_v_2_3(
    state_dict: STATE_DICT_TYPE,
    visitor: Callable[[OBJ_PATH, STATE_DICT_ITEM], None],
    keep_traversing: Callable[[STATE_DICT_ITEM], bool] = ...,
) -> None: ...
def set_element(root_dict: STATE_DICT_TYPE, path: OBJ_PATH, value: STATE_DICT_ITEM) -> None: ...
def get_element(
    root_dict: STATE_DICT_TYPE,
    path: OBJ_PATH,
    default_value: T | None = None,
) -> T | None: ...
def _print_nested(
    value: STATE_DICT_ITEM,
    prefix: str = '',
    print_fun: Callable[[str], None] = ...,
) -> None: ...
def print_tensor(
    path: OBJ_PATH,
    value: STATE_DICT_ITEM,
    print_fun: Callable[[str], None] = ...,
) -> None: ...
__all__ = ['traverse_state_dict', 'set_element', 'get_element', 'print_tensor']
