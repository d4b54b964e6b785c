# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.triton_utils import triton
_autotuned_configs: dict[tuple[Any, ...], Any]
def launch_autotuned(kernel: Any, grid: Any, **kwargs: Any) -> None: ...
@triton.jit
def fast_exp(x: Any) -> Any: ...
