# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def get_remote_module_template(enable_moving_cpu_tensors_to_cuda: bool) -> Any: ...
_TEMPLATE_PREFIX: str
_REMOTE_FORWARD_TEMPLATE_ENABLE_MOVING_CPU_TENSORS_TO_CUDA: str
_REMOTE_FORWARD_TEMPLATE: str
