# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass, field
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.ops.recoverssm import (
    KDARecoverSSMCommitContext,
    KDARecoverSSMRecords,
)
FP32_DEFERRED: str
def allocate_records(
    max_num_reqs: int,
    num_heads: int,
    spec_query_len: int,
    head_dim: int,
    dtype: torch.dtype,
    device: torch.device,
) -> KDARecoverSSMRecords: ...
@dataclass(slots=True)
class KDARecoverSSMDeferred:
    record_rows: torch.Tensor
    pending: torch.Tensor
    eager: torch.Tensor | None
    context: KDADeferredCommitContext = field()
    state_indices: torch.Tensor = field()
    flushed: bool = False
    def flush(self) -> None: ...
@dataclass
class KDADeferredCommitContext(KDARecoverSSMCommitContext):
    @classmethod
    def create(
        cls,
        layers: Any,
        *,
        spec_query_len: int,
        max_num_reqs: int,
        backend: str = ...,
    ) -> KDADeferredCommitContext: ...
    def commit(
        self,
        num_accepted_tokens: torch.Tensor,
        state_indices: torch.Tensor,
        query_start_loc: torch.Tensor,
        request_indices: torch.Tensor | None = None,
        block_table: torch.Tensor | None = None,
        num_computed_tokens: torch.Tensor | None = None,
        mamba_block_size: int | None = None,
        record_rows: torch.Tensor | None = None,
        pending: torch.Tensor | None = None,
        eager: torch.Tensor | None = None,
    ) -> None: ...
    def flush(
        self,
        state_indices: torch.Tensor,
        record_rows: torch.Tensor,
        pending: torch.Tensor,
    ) -> None: ...
    def _fold(
        self,
        state_indices: torch.Tensor,
        batch: int,
        align: bool,
        record_rows: torch.Tensor | None = None,
    ) -> None: ...
