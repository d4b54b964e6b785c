# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
@dataclass(frozen=True, slots=True)
class DecodeConfig:
    max_context: int
    q: int
    capture_sizes: tuple[int, ...]
    policy: tuple[tuple[str, str], ...] = ()
    boundary_only: bool = False
def specialized_decode_config(vllm_config: Any) -> DecodeConfig | None: ...
def kda_dtypes(vllm_config: Any) -> Any: ...
GEOMETRY: dict[str, object]
def unsupported(vllm_config: Any) -> list[str]: ...
