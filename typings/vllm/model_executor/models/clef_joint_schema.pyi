# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.activation import MultiheadAttention  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList, Sequential  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.pooler import Pooler, PoolingParamsUpdate
from vllm.model_executor.layers.pooler.tokwise.methods import AllPool
from vllm.tasks import PoolingTask
from vllm.v1.outputs import PoolerOutput
from vllm.v1.pool.metadata import PoolingMetadata
JOINT_HEAD_WEIGHTS: str
NUM_QUESTION_TYPES: int
MAX_LOGIT_SCALE: float
def segment_mean(
    values: torch.Tensor,
    segment_ids: torch.Tensor,
    lengths: torch.Tensor,
) -> torch.Tensor: ...
@dataclass(slots=True)
class SchemaIndices:
    positions: torch.Tensor
    span_ids: torch.Tensor
    span_lengths: torch.Tensor
    question_types: torch.Tensor
    option_question: torch.Tensor
    option_slots: torch.Tensor
    option_mask: torch.Tensor
class EvidenceRoutingLayer(nn.Module):
    def __init__(self, width: int, heads: int, feedforward: int) -> None: ...
    def forward(self, queries: torch.Tensor, memory: torch.Tensor) -> torch.Tensor: ...
    query_norm: LayerNorm
    memory_norm: LayerNorm
    attention: MultiheadAttention
    feedforward_norm: LayerNorm
    feedforward: Sequential
class JointSchemaHead(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        width: int,
        routing_layers: int,
        layers: int,
        heads: int,
        feedforward: int,
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        lexical: torch.Tensor,
        schema: SchemaIndices,
    ) -> torch.Tensor: ...
    hidden_norm: LayerNorm
    memory_projection: Linear
    question_projection: Linear
    option_question_projection: Linear
    global_projection: Linear
    option_context_projection: Linear
    option_lexical_projection: Linear
    type_embedding: Embedding
    evidence_layers: ModuleList
    option_summary_norm: LayerNorm
    layers: ModuleList
    field_norm: LayerNorm
    option_norm: LayerNorm
    residual_scorer: Sequential
    prior_logit_scale: Parameter
    joint_logit_scale: Parameter
    residual_gate: Parameter
def parse_joint_schema(
    extra_kwargs: dict[str, Any] | None,
    prompt_len: int,
) -> tuple[list[int], list[tuple[int, int]], list[int]] | None: ...
class JointSchemaPooler(Pooler):
    def __init__(
        self,
        head: JointSchemaHead,
        embed_lexical: Callable[[torch.Tensor], torch.Tensor],
    ) -> None: ...
    def get_supported_tasks(self) -> Set[PoolingTask]: ...
    def get_pooling_updates(self, task: PoolingTask) -> PoolingParamsUpdate: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        pooling_metadata: PoolingMetadata,
    ) -> PoolerOutput: ...
    @staticmethod
    def _indices(
        types: list[int],
        spans: list[tuple[int, int]],
        counts: list[int],
        device: torch.device,
    ) -> tuple[SchemaIndices, torch.Tensor, torch.Tensor]: ...
    pooling: AllPool
    head: JointSchemaHead
    embed_lexical: Callable[[Tensor], Tensor]
