# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.v1.worker.gpu.dp_utils import DPSyncState
class DraftBench:
    def __init__(self, runner: Any) -> None: ...
    def prepare(self, input_batch: Any, context: Any) -> None: ...
    def propose(self, output: Any) -> None: ...
    def check(self, reference: Any) -> dict[Any, Any]: ...
    runner: Any
    speculator: Any
    method: Any
    batch: Any
    context: Any
    num_sampled: Tensor
    num_rejected: Tensor
    last_sampled: Tensor
    dp_sync_state: DPSyncState | None
    tokens: Any
