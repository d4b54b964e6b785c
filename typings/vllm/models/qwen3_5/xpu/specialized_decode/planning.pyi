# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections import Counter, deque
from dataclasses import dataclass
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.models.qwen3_5.xpu.specialized_decode.moe import FusedMoeDecode
@dataclass(frozen=True)
class DecodeStep:
    num_reqs: int
    actual_rows: int
    padded_rows: int
    reason: str | None
class DecodeRuntime:
    def __init__(self) -> None: ...
    def prepare_step(self, batch: InputBatch) -> DecodeStep: ...
    def prepare_capture(self, num_reqs: int, num_tokens: int) -> None: ...
    def snapshot(self) -> dict[Any, Any]: ...
    executors: list[FusedMoeDecode]
    step: DecodeStep | None
    steps: Counter[str]
    history: deque[tuple[tuple[str, ...], DecodeStep]] | None
