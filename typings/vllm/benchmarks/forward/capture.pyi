# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.benchmarks.forward.batch import BenchBatch
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.benchmarks.forward.speculator import DraftBench
def _first_tensor(output: Any) -> torch.Tensor: ...
def _compare(actual: torch.Tensor, expected: torch.Tensor) -> dict[str, float]: ...
def check_sampled(sampled: torch.Tensor, vocab_size: int) -> dict[str, Any]: ...
def write_input_ids(
    batch: BenchBatch,
    input_batch: InputBatch,
    input_ids: torch.Tensor | None,
) -> None: ...
class ForwardBench:
    def __init__(
        self,
        runner: Any,
        batch: BenchBatch,
        iters: int,
        samples: int,
        state_views: list[torch.Tensor],
        name: str,
        profile_prefix: str | None = None,
        *,
        include_drafter: bool = True,
        include_sampler: bool = True,
    ) -> None: ...
    def run(self) -> dict[str, Any]: ...
    def _forward(self, **inputs: Any) -> Any: ...
    def _make_forward(self, inputs: Any): ...
    def _sample(self, output: Any) -> None: ...
    def _check_batch(self, input_batch: InputBatch) -> None: ...
    def _capture_and_time(self) -> Any: ...
    def _time(self, graph: torch.cuda.CUDAGraph) -> dict[str, Any]: ...
    def _warmup(self, graph: torch.cuda.CUDAGraph, seconds: float = 1.0) -> None: ...
    runner: Any
    batch: BenchBatch
    device: Any
    iters: int
    samples: int
    state_views: list[Tensor]
    name: str
    profile_prefix: str | None
    phase: str
    result: dict[str, Any]
    include_drafter: bool
    drafter: DraftBench | None
    include_sampler: bool
    sampled: Tensor | None
    _model_forward: Any
    _input_batch: Any
    _run_model: Any
    _events: tuple[Event, Event]
