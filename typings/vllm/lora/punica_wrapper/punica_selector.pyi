# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from vllm.lora.punica_wrapper.punica_base import PunicaWrapperBase
logger: _VllmLogger
def get_punica_wrapper(*args: Any, **kwargs: Any) -> PunicaWrapperBase: ...
