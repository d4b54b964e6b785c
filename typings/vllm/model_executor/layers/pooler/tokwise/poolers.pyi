# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Set
from typing import TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import PoolerConfig
from vllm.model_executor.layers.pooler import ClassifierFn, PoolingParamsUpdate, ProjectorFn
from vllm.model_executor.layers.pooler.abstract import Pooler
from vllm.model_executor.layers.pooler.activations import PoolerActivation
from vllm.tasks import PoolingTask
from vllm.v1.pool.metadata import PoolingMetadata
from vllm.model_executor.layers.pooler.tokwise.heads import (
    TokenPoolerHead,
    TokenPoolerHeadOutputItem,
)
from vllm.model_executor.layers.pooler.tokwise.methods import (
    TokenPoolingMethod,
    TokenPoolingMethodOutputItem,
)
TokenPoolingFn: TypeAlias = Callable[[torch.Tensor, PoolingMetadata], list[TokenPoolingMethodOutputItem]]
TokenPoolingHeadFn: TypeAlias = Callable[[list[TokenPoolingMethodOutputItem], PoolingMetadata], list[TokenPoolerHeadOutputItem]]
TokenPoolerOutput: TypeAlias = list[torch.Tensor | None]
class TokenPooler(Pooler):
    def __init__(
        self,
        pooling: TokenPoolingMethod | TokenPoolingFn,
        head: TokenPoolerHead | TokenPoolingHeadFn | None = None,
    ) -> None: ...
    def extra_repr(self) -> str: ...
    def get_supported_tasks(self) -> Set[PoolingTask]: ...
    def get_pooling_updates(self, task: PoolingTask) -> PoolingParamsUpdate: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        pooling_metadata: PoolingMetadata,
    ) -> TokenPoolerOutput: ...
    pooling: TokenPoolingMethod | TokenPoolingFn
    head: TokenPoolerHead | TokenPoolingHeadFn | None
def pooler_for_token_embed(
    pooler_config: PoolerConfig,
    projector: ProjectorFn | None = None,
) -> TokenPooler: ...
def pooler_for_token_classify(
    pooler_config: PoolerConfig,
    *,
    pooling: TokenPoolingMethod | TokenPoolingFn | None = None,
    classifier: ClassifierFn | None = None,
    act_fn: PoolerActivation | None = None,
) -> TokenPooler: ...
