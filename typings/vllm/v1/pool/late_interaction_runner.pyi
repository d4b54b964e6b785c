# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.pooling_params import PoolingParams
from vllm.v1.outputs import PoolerOutput
logger: _VllmLogger
class LateInteractionRunner:
    def __init__(self, enable_flash: bool = True) -> None: ...
    def clear(self) -> None: ...
    def release_queries(self, query_keys: Iterable[str]) -> None: ...
    def register_request(self, req_id: str, pooling_params: PoolingParams | None) -> None: ...
    def on_requests_finished(self, finished_req_ids: Iterable[str]) -> None: ...
    def postprocess_pooler_output(
        self,
        raw_pooler_output: PoolerOutput,
        pooling_params: list[PoolingParams],
        req_ids: list[str],
        finished_mask: list[bool],
    ) -> PoolerOutput: ...
    def _score(
        self,
        queries: list[torch.Tensor],
        docs: list[torch.Tensor],
    ) -> list[torch.Tensor]: ...
    @staticmethod
    def _score_flash_shared_query(
        query: torch.Tensor,
        docs: list[torch.Tensor],
    ) -> list[torch.Tensor]: ...
    def _release_query_use(self, query_key: str) -> None: ...
    @staticmethod
    def _parse_late_interaction_meta(
        pooling_params: PoolingParams | None,
    ) -> tuple[str | None, str | None, int | None]: ...
    _query_cache: dict[str, Tensor]
    _query_uses: dict[str, int]
    _doc_query_keys: dict[str, str]
    _flash_enabled: bool
