# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Set
from typing import TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import PoolerConfig
from vllm.model_executor.layers.pooler import ClassifierFn, PoolingParamsUpdate
from vllm.model_executor.layers.pooler.abstract import Pooler
from vllm.model_executor.layers.pooler.activations import PoolerActivation
from vllm.tasks import PoolingTask
from vllm.v1.pool.metadata import PoolingMetadata
from vllm.model_executor.layers.pooler.seqwise.heads import (
    SequencePoolerHead,
    SequencePoolerHeadOutput,
)
from vllm.model_executor.layers.pooler.seqwise.methods import (
    SequencePoolingMethod,
    SequencePoolingMethodOutput,
)
SequencePoolingFn: TypeAlias = Callable[[torch.Tensor, PoolingMetadata], SequencePoolingMethodOutput]
SequencePoolingHeadFn: TypeAlias = Callable[[SequencePoolingMethodOutput, PoolingMetadata], SequencePoolerHeadOutput]
SequencePoolerOutput: TypeAlias = torch.Tensor | list[torch.Tensor]
class SequencePooler(Pooler):
    def __init__(
        self,
        pooling: SequencePoolingMethod | SequencePoolingFn,
        head: SequencePoolerHead | SequencePoolingHeadFn,
    ) -> None: ...
    def extra_repr(self) -> str: ...
    def get_supported_tasks(self) -> Set[PoolingTask]: ...
    def get_pooling_updates(self, task: PoolingTask) -> PoolingParamsUpdate: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        pooling_metadata: PoolingMetadata,
    ) -> SequencePoolerOutput: ...
    pooling: SequencePoolingMethod | SequencePoolingFn
    head: SequencePoolerHead | SequencePoolingHeadFn
def pooler_for_embed(pooler_config: PoolerConfig) -> SequencePooler: ...
def pooler_for_classify(
    pooler_config: PoolerConfig,
    *,
    pooling: SequencePoolingMethod | SequencePoolingFn | None = None,
    classifier: ClassifierFn | None = None,
    act_fn: PoolerActivation | None = None,
) -> SequencePooler: ...
