# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
@dataclass(slots=True)
class BaseModelPath:
    name: str
    model_path: str
@dataclass(slots=True)
class LoRAModulePath:
    name: str
    path: str
    base_model_name: str | None = None
    is_3d_lora_weight: bool = False
