# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
HUGEPAGE_SIZES: dict[str, int]
_MAP_HUGETLB: int
_MAP_HUGE_SHIFT: int
def parse_hugepage_size(value: object) -> int | None: ...
def alloc_host_buffer(nbytes: int, hugepage_size: int | None = None) -> torch.Tensor: ...
