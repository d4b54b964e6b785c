# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import Sequential  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.pooler import PoolingParamsUpdate
from vllm.sequence import IntermediateTensors
from vllm.tasks import PoolingTask
from vllm.v1.pool.metadata import PoolingMetadata
from vllm.model_executor.layers.pooler import DispatchPooler
from vllm.model_executor.layers.pooler.tokwise import StepPool, TokenPoolingMethodOutputItem
from vllm.model_executor.models.interfaces import SupportsLateInteraction
from vllm.model_executor.models.qwen3 import Qwen3Model
from vllm.model_executor.models.utils import WeightsMapper
class JinaForRanking(nn.Module, SupportsLateInteraction):
    is_pooling_model: bool = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    projector_dim: int
    vllm_config: VllmConfig
    quant_config: QuantizationConfig | None
    model: Qwen3Model
    projector: Sequential
    pooler: DispatchPooler
class JinaForRankingPool(StepPool):
    def __init__(self, projector: nn.Sequential) -> None: ...
    def get_supported_tasks(self) -> set[PoolingTask]: ...
    def get_pooling_updates(self, task: PoolingTask) -> PoolingParamsUpdate: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        pooling_metadata: PoolingMetadata,
    ) -> list[TokenPoolingMethodOutputItem]: ...
    doc_token_id: int
    query_token_id: int
    projector: Sequential
