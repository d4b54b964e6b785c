# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.deepseek_v41.common.engram import Engram
logger: _VllmLogger
def prefetchable(engram: Engram) -> bool: ...
class EngramPrefetch:
    def __init__(self, engrams: list[Engram], max_rows: int) -> None: ...
    def start(self, num_tokens: int) -> None: ...
    def join(self) -> None: ...
    def forward(
        self,
        engram: Engram,
        hidden_states: torch.Tensor,
        hash_ids: torch.Tensor,
        token_mask: torch.Tensor | None,
    ) -> torch.Tensor: ...
    stream: Stream
    _buffers: dict[Engram, tuple[Tensor, Event]]
    _pending: set[Engram]
