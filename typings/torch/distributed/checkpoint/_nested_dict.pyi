# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.checkpoint.metadata import STATE_DICT_TYPE
from torch.distributed.checkpoint._traverse import OBJ_PATH
FLATTEN_MAPPING = dict[str, OBJ_PATH]
def flatten_state_dict(state_dict: STATE_DICT_TYPE) -> tuple[STATE_DICT_TYPE, FLATTEN_MAPPING]: ...
def unflatten_state_dict(
    state_dict: STATE_DICT_TYPE,
    mapping: FLATTEN_MAPPING,
) -> STATE_DICT_TYPE: ...
