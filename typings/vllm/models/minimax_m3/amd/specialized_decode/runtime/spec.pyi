# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from vllm.config import VllmConfig
@dataclass(frozen=True, slots=True)
class DecodeConfig:
    tp_size: int = 4
    blocks: int = 256
    max_rows: int = 16
    widths: tuple[int, ...] = ...
    first_layer: int = 3
    last_layer: int = 59
    def refusal_reasons(self, config: VllmConfig) -> list[str]: ...
DECODE_CONFIG: DecodeConfig
def specialized_decode_config(config: VllmConfig) -> DecodeConfig | None: ...
