# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.graphs import CUDAGraph  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.benchmarks.forward.capture import ForwardBench
from vllm.v1.executor.uniproc_executor import ExecutorWithExternalLauncher
from vllm.v1.kv_cache_interface import KVCacheConfig
class ForwardPipelineExecutor(ExecutorWithExternalLauncher):
    supports_pp: bool = ...
    def collective_rpc(  # type: ignore[override]
        self,
        method: str | Callable[..., Any],
        timeout: float | None = None,
        args: tuple[Any, ...] = (),
        kwargs: dict[Any, Any] | None = None,
        non_block: bool = False,
        single_value: bool = False,
    ) -> list[Any]: ...
    def determine_available_memory(self) -> list[int]: ...
    def initialize_from_config(self, kv_cache_configs: list[KVCacheConfig]) -> None: ...
    def execute_model(self, *args: Any, **kwargs: Any) -> Any: ...
def _tensors(output: Any) -> dict[str, torch.Tensor]: ...
class PipelineClock:
    def __init__(self, trials: int = 20) -> None: ...
    def timestamp(self, event: torch.cuda.Event, end: PipelineClock) -> float: ...
    anchor: Event
    origin_us: float
    uncertainty_us: float
class PipelineBench(ForwardBench):
    def run(self) -> dict[str, Any]: ...
    def _prepare_stage(self, **inputs: Any) -> Any: ...
    def _restore(self) -> None: ...
    def _capture_stage(self) -> None: ...
    def _stream(self, profile: bool = False) -> None: ...
    input_tensors: Any
    snapshots: list[tuple[Tensor, Tensor]]
    input_snapshots: dict[Any, Any]
    draft_reference: Any | None
    reference: dict[str, Tensor]
    reset_graph: CUDAGraph
    graph: CUDAGraph
    output: Any
