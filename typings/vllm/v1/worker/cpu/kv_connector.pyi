# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1.base import KVConnectorBase_V1
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.outputs import KVConnectorOutput, ModelRunnerOutput
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.worker.cpu.input_batch import InputBatch
class KVConnector:
    def pre_forward(
        self,
        scheduler_output: SchedulerOutput,
        input_batch: InputBatch | None = None,
        attn_metadata: dict[str, Any] | None = None,
    ) -> None: ...
    def finish_forward(self) -> None: ...
    def post_forward(self, finished_req_ids: set[str]) -> KVConnectorOutput | None: ...
    def no_forward(self, scheduler_output: SchedulerOutput) -> ModelRunnerOutput: ...
    def next_poll_time(self) -> float | None: ...
    def set_disabled(self, disabled: bool) -> None: ...
class ActiveKVConnector(KVConnector):
    def __init__(
        self,
        vllm_config: VllmConfig,
        kv_caches_dict: dict[str, torch.Tensor],
    ) -> None: ...
    def pre_forward(
        self,
        scheduler_output: SchedulerOutput,
        input_batch: InputBatch | None = None,
        attn_metadata: dict[str, Any] | None = None,
    ) -> None: ...
    @staticmethod
    def _build_load_kwargs(
        scheduler_output: SchedulerOutput,
        input_batch: InputBatch | None,
        attn_metadata: dict[str, Any] | None,
    ) -> dict[str, Any]: ...
    def _start_load_kv(self) -> None: ...
    def finish_forward(self) -> None: ...
    def post_forward(self, finished_req_ids: set[str]) -> KVConnectorOutput | None: ...
    def no_forward(self, scheduler_output: SchedulerOutput) -> ModelRunnerOutput: ...
    def set_disabled(self, disabled: bool) -> None: ...
    vllm_config: VllmConfig
    kv_connector: KVConnectorBase_V1
    _pending_load_kwargs: dict[str, Any] | None
    _disabled: bool
NO_OP_KV_CONNECTOR: KVConnector
def get_kv_connector(
    vllm_config: VllmConfig,
    kv_caches_dict: dict[str, torch.Tensor],
) -> KVConnector: ...
