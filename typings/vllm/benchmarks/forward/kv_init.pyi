# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterator
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.benchmarks.forward.batch import BenchBatch
from vllm.v1.worker.utils import AttentionGroup
def _tensors(kv_cache: Any) -> Iterator[torch.Tensor]: ...
def _block_dim(tensor: torch.Tensor, num_blocks: int) -> tuple[int, int]: ...
def _group_tensors(
    kv_caches: dict[str, Any],
    group: AttentionGroup,
    num_blocks: int,
) -> Iterator[torch.Tensor]: ...
@torch.inference_mode()
def zero_kv_blocks(
    kv_caches: dict[str, Any],
    attn_groups: list[AttentionGroup],
    batch: BenchBatch,
    num_blocks: int,
) -> None: ...
def touched_kv_views(
    kv_caches: dict[str, Any],
    attn_groups: list[AttentionGroup],
    batch: BenchBatch,
    num_blocks: int,
    dcp_size: int,
    lookahead: int = 0,
) -> list[torch.Tensor]: ...
