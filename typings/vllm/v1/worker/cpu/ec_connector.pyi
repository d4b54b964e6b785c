# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from collections.abc import Generator
from contextlib import contextmanager
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.distributed.ec_transfer.ec_connector.base import ECConnectorBase
from vllm.v1.outputs import ECConnectorOutput, ModelRunnerOutput
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.worker.cpu.encoder_cache import EncoderCache
class ECConnector:
    @contextmanager
    def maybe_get_output(
        self,
        scheduler_output: SchedulerOutput,
    ) -> Generator[ECConnectorOutput | None, None, None]: ...
    def no_forward(self, scheduler_output: SchedulerOutput) -> ModelRunnerOutput: ...
    def reset(self) -> None: ...
class ActiveECConnector(ECConnector):
    def __init__(self, vllm_config: VllmConfig, encoder_cache: dict[str, torch.Tensor]) -> None: ...
    def reset(self) -> None: ...
    @contextmanager
    def maybe_get_output(
        self,
        scheduler_output: SchedulerOutput,
    ) -> Generator[ECConnectorOutput | None, None, None]: ...
    def no_forward(self, scheduler_output: SchedulerOutput) -> ModelRunnerOutput: ...
    encoder_cache: dict[str, Tensor]
    ec_connector: ECConnectorBase
    save_new_caches: bool
NO_OP_EC_CONNECTOR: ECConnector
def get_ec_connector(
    vllm_config: VllmConfig,
    encoder_cache: EncoderCache | None,
) -> ECConnector: ...
