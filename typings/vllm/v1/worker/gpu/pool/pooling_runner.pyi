# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from vllm.config.model import ModelConfig
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.models import VllmModelForPooling
from vllm.pooling_params import PoolingParams
from vllm.tasks import PoolingTask
from vllm.v1.outputs import PoolerOutput
from vllm.v1.pool.late_interaction_runner import LateInteractionRunner
from vllm.v1.pool.metadata import PoolingMetadata, PoolingStates
from vllm.v1.worker.gpu.input_batch import InputBatch
from vllm.v1.worker.gpu.states import RequestState
_SUPPORTED_TASKS: frozenset[PoolingTask]
class PoolingRunner:
    def __init__(self, model: nn.Module, vllm_config: VllmConfig) -> None: ...
    @staticmethod
    def get_supported_tasks(model: nn.Module) -> list[PoolingTask]: ...
    def add_request(
        self,
        req_id: str,
        req_index: int,
        pooling_params: PoolingParams,
        prompt_token_ids: list[int] | None,
    ) -> None: ...
    def remove_request(self, req_index: int) -> None: ...
    def on_requests_finished(self, req_ids: set[str]) -> None: ...
    def clear(self) -> None: ...
    def release_late_interaction_query_cache(self, query_keys: list[str]) -> None: ...
    def _get_pooling_metadata(
        self,
        input_batch: InputBatch,
        req_states: RequestState,
        device: torch.device,
    ) -> PoolingMetadata: ...
    def pool(
        self,
        hidden_states: torch.Tensor,
        input_batch: InputBatch,
        req_states: RequestState,
    ) -> tuple[PoolerOutput, list[bool]]: ...
    def _dummy_pooler_run_task(
        self,
        hidden_states: torch.Tensor,
        task: PoolingTask,
    ) -> PoolerOutput: ...
    def dummy_pooler_run(self, hidden_states: torch.Tensor) -> None: ...
    model: VllmModelForPooling
    model_config: ModelConfig
    max_num_reqs: int
    supported_tasks: frozenset[Literal['embed'] | Literal['classify'] | Literal['token_embed'] | Literal['token_classify'] | Literal['plugin'] | Literal['embed&token_classify']]
    pooling_params: dict[int, PoolingParams]
    pooling_states: dict[int, PoolingStates]
    prompt_token_ids: dict[int, Tensor]
    late_interaction_runner: LateInteractionRunner
