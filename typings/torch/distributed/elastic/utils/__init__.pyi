# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.utils import api as api
from torch.distributed.elastic.utils.api import (
    get_env_variable_or_raise as get_env_variable_or_raise,
    get_socket_with_port as get_socket_with_port,
    macros as macros,
)
