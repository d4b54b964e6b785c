# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logging_utils import (
    formatter as formatter,
    log_time as log_time,
    torch_tensor as torch_tensor,
    uvicorn_logging as uvicorn_logging,
)
from vllm.logging_utils.formatter import (
    ColoredFormatter as ColoredFormatter,
    NewLineFormatter as NewLineFormatter,
)
from vllm.logging_utils.lazy import lazy as lazy
from vllm.logging_utils.log_time import logtime as logtime
from vllm.logging_utils.torch_tensor import tensors_str_no_data as tensors_str_no_data
from vllm.logging_utils.uvicorn_logging import (
    UvicornAccessLogFilter as UvicornAccessLogFilter,
    create_uvicorn_log_config as create_uvicorn_log_config,
)
__all__ = [
    'NewLineFormatter',
    'ColoredFormatter',
    'UvicornAccessLogFilter',
    'create_uvicorn_log_config',
    'lazy',
    'logtime',
    'tensors_str_no_data',
]
