# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import Event  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Generator
from contextlib import contextmanager
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.sequence import IntermediateTensors
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
from vllm.v1.outputs import ModelRunnerOutput
from vllm.v1.worker.gpu.model_runner import GPUModelRunner
from vllm.v1.core.sched.output import SchedulerOutput
logger: _VllmLogger
class MMEncoderModelRunner(GPUModelRunner):
    def __init__(self, vllm_config: VllmConfig, device: torch.device) -> None: ...
    @contextmanager
    def input_tensor_semaphore(self) -> Generator[None]: ...
    def get_kv_cache_layer_configs(self) -> dict[str, KVCacheLayerConfig]: ...
    @torch.inference_mode()
    def capture_model(self, *, profile_only: bool = False) -> int: ...
    def needs_cudagraph_capture(self) -> bool: ...
    def _dummy_run(self, *args: Any, **kwargs: Any) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _dummy_sampler_run(self, hidden_states: torch.Tensor) -> None: ...
    def _dummy_pooler_run(self, hidden_states: torch.Tensor) -> None: ...
    def _no_forward(self, scheduler_output: SchedulerOutput) -> ModelRunnerOutput: ...
    @torch.inference_mode()
    def execute_model(  # type: ignore[override]
        self,
        scheduler_output: SchedulerOutput,
        intermediate_tensors: IntermediateTensors | None = None,
        dummy_run: bool = False,
        skip_attn_for_dummy_run: bool = False,
        is_profile: bool = False,
        context_len: int = 0,
    ) -> ModelRunnerOutput: ...
    _input_events: list[Event]
    _input_event_idx: int
