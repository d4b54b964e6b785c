# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.utils.torch_utils import LayerName
from typing import Any
class IndexerStage:
    def __init__(self, indexer: Any, rows: Any = 0) -> None: ...
    def query(self, q_fp8: Any, rows: Any) -> tuple[Any, Any]: ...
    def run(self, projected: Any, q_fp8: Any, head_w: Any) -> Any: ...
    def merge_rows(
        self,
        q_fp8: Any,
        head_w: Any,
        metadata: Any,
        stride_rows: Any,
        batch: Any,
        q: Any = 1,
    ) -> Any: ...
    indexer: Any
    k_cache_name: str | LayerName
    max_model_len: Any
    max_total: Any
    topk: Any
    local_topk: Any | int
    dcp_rows: Tensor
    dcp_valid: Tensor
    dcp_ids: Tensor | None
    fused: Any | None
    fp4: Any
