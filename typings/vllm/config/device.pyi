# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from dataclasses import field
from typing import Literal
import torch  # type: ignore[import-not-found, import-untyped]
from pydantic import SkipValidation
from vllm.config.utils import CompileFactors, config
Device = Literal['auto', 'cuda', 'cpu', 'tpu', 'xpu']
@config(config=_any_value)
class DeviceConfig:
    device: SkipValidation[Device | torch.device | None] = 'auto'
    device_type: str = field(init=False)
    def compile_factors(self) -> CompileFactors: ...
    def __post_init__(self) -> None: ...
