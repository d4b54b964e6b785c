# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import BreakableCUDAGraphWrapper
from vllm.config import VllmConfig
from vllm.models.deepseek_v41.decoder_replay_layers import DecoderReplayLayers
from vllm.v1.worker.gpu.cudagraph_utils import BatchExecutionDescriptor, CudaGraphManager
class DecoderReplayCudaGraphManager(CudaGraphManager):
    def __init__(
        self,
        vllm_config: VllmConfig,
        device: Any,
        layers: DecoderReplayLayers,
    ) -> None: ...
    def capture_replay_graphs(
        self,
        prepare: Callable[[BatchExecutionDescriptor], None],
        stream: torch.cuda.Stream | None = None,
    ) -> None: ...
    def run(self, rows: torch.Tensor, inputs: tuple[Any, ...]) -> tuple[torch.Tensor, ...]: ...
    layers: DecoderReplayLayers
    breakable_cg_runner: BreakableCUDAGraphWrapper
    input_buffers: list[Tensor]
