# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed import (
    communication_op as communication_op,
    parallel_state as parallel_state,
    utils as utils,
)
from vllm.distributed.communication_op import *
from vllm.distributed.parallel_state import *
from vllm.distributed.utils import *
