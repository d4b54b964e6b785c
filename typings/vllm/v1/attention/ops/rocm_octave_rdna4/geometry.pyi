# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from vllm.v1.attention.ops.rocm_octave import OctaveFormat
@dataclass(frozen=True)
class OctaveGeometry:
    head_dim: int
    rope_dim: int
    def __post_init__(self) -> None: ...
    def _blocked_dims(self) -> tuple[int, int]: ...
    def layout(self, cache_dtype: str) -> OctaveFormat: ...
