# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from vllm.config import VllmConfig
MAX_ROWS: int
SPEC_METHODS: tuple[str]
@dataclass(frozen=True)
class DecodeConfig:
    tp_size: int = 4
    blocks: int = 256
    widths: tuple[int, ...] = (1, 2, 4)
    topk: int = 2048
    q: int = 1
    def refusal_reasons(self, config: VllmConfig) -> list[str]: ...
DECODE_CONFIG: DecodeConfig
def decode_backend(config: VllmConfig) -> str: ...
def specialized_decode_config(config: VllmConfig) -> DecodeConfig | None: ...
AUTO: str
SPECIALIZED: str
