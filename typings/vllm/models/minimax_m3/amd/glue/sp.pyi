# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import functools
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.amd.glue.carry import Mxfp8Carry
from vllm.models.minimax_m3.amd.glue.shared import SharedWeights
TOPK_GROUPS: int
logger: _VllmLogger
FAULT_MESSAGE: str
SCATTER_RS_MAX_ROWS: int
class SpPrefill:
    def __init__(self, group: Any, min_rows: int, max_rows: int) -> None: ...
    def _setup_combine_rs(self) -> None: ...
    def assert_healthy(self) -> None: ...
    def close(self) -> None: ...
    def zero_residual(self, rows: int, like: torch.Tensor) -> torch.Tensor: ...
    def _aiter_comm(self) -> Any: ...
    def _reduce_scatter(self, x: torch.Tensor) -> torch.Tensor: ...
    def _all_gather(self, x: torch.Tensor) -> torch.Tensor: ...
    def run(
        self,
        layer: Any,
        part: torch.Tensor,
        residual: torch.Tensor,
        sw: SharedWeights,
        aiter_moe: Any,
        nxt_norm: Any = None,
    ) -> Any: ...
    def _post_moe(
        self,
        out: Any,
        s: Any,
        rows: Any,
        res_new: Any,
        sh: Any,
        nxt_norm: Any,
        defer: Any = None,
    ) -> tuple[Mxfp8Carry, Any]: ...
    group: Any
    rank: Any
    world: Any
    min_rows: int | Any
    max_rows: int
    _zero: Tensor | None
    combine_rs: Any | None
    _err_view: Tensor | None
    _capture: None
@functools.cache
def aiter_combine_rs_available() -> bool: ...
def _error_record_view(comm: Any) -> torch.Tensor | None: ...
HIDDEN: int
TOPK: int
