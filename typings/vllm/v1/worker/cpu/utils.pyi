# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from collections.abc import Iterable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.worker.utils import KVBlockZeroer, AttentionGroup
def free_before_shutdown(vllm_config: VllmConfig) -> None: ...
class CPUKVBlockZeroer(KVBlockZeroer):
    def __init__(
        self,
        device: torch.device,
        attn_groups_iter: Iterable[AttentionGroup],
        kernel_block_sizes: list[int],
        static_forward_context: dict[str, Any],
        num_blocks: int,
        runner_only_attn_layers: set[str] | None = None,
    ) -> None: ...
    def zero_block_ids(self, block_ids: list[int]) -> None: ...
    _cache_views: list[tuple[Tensor, int]]
