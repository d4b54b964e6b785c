# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.pooling_params import LateInteractionParams, PoolingParams
LATE_INTERACTION_MODE_CACHE_QUERY: str
LATE_INTERACTION_MODE_SCORE_DOC: str
def get_late_interaction_engine_index(
    pooling_params: PoolingParams | None,
    num_engines: int,
) -> int | None: ...
def build_late_interaction_query_params(
    query_key: str,
    query_uses: int,
) -> LateInteractionParams: ...
def build_late_interaction_doc_params(query_key: str) -> LateInteractionParams: ...
def compute_maxsim_score_batched(
    q_embs: Sequence[torch.Tensor],
    d_embs: Sequence[torch.Tensor],
    max_batch_size: int = 64,
    max_score_matrix_elements: int = 64000000,
) -> list[torch.Tensor]: ...
