# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._tensor import Tensor
import torch
from torch.nn.attention.flex_attention import _mask_mod_signature, _score_mod_signature, BlockMask
def _cdiv(x: int | float | torch.Tensor, multiple: int | float | torch.Tensor) -> Any: ...
class PagedAttention:
    def __init__(
        self,
        n_pages: int,
        page_size: int,
        max_batch_size: int,
        device: str = 'cuda',
    ) -> None: ...
    def reserve(self, batch_idx: torch.Tensor, seq_len: torch.Tensor) -> None: ...
    def erase(self, batch_idx: torch.Tensor) -> None: ...
    def assign(
        self,
        batch_idx: torch.Tensor,
        input_pos: torch.Tensor,
        k_val: torch.Tensor,
        v_val: torch.Tensor,
        k_cache: torch.Tensor,
        v_cache: torch.Tensor,
    ) -> None: ...
    def convert_logical_block_mask(
        self,
        block_mask: BlockMask,
        batch_idx: torch.Tensor | None = None,
        kv_len: torch.Tensor | None = None,
    ) -> BlockMask: ...
    def get_mask_mod(
        self,
        mask_mod: _mask_mod_signature | None,
        kv_len: torch.Tensor | None = None,
    ) -> _mask_mod_signature: ...
    def get_score_mod(
        self,
        score_mod: _score_mod_signature | None,
        kv_len: torch.Tensor | None = None,
    ) -> _score_mod_signature: ...
    n_pages: int
    page_size: int
    page_table: Tensor
    capacity: Tensor
    empty_pages: list[int]
    physical_to_logical: Tensor
__all__ = ['PagedAttention']
