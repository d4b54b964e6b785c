# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from vllm.config import CUDAGraphMode
from vllm.models.minimax_m3.amd.specialized_decode.runtime.spec import DecodeConfig
@dataclass(frozen=True, slots=True)
class StepDecision:
    use_mono: bool
    reason: str = ''
def decide_step(
    spec: DecodeConfig,
    rows: int,
    graph_mode: CUDAGraphMode,
    metadata: object,
) -> StepDecision: ...
