# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from numpy import dtype, ndarray, signedinteger
from numpy._typing._nbit_base import _32Bit
from numpy._typing._shape import _AnyShape
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
class CPURequestState:
    def __init__(
        self,
        max_num_reqs: int,
        max_model_len: int,
        max_num_batched_tokens: int,
        vocab_size: int,
        device: torch.device,
    ) -> None: ...
    @property
    def num_reqs(self) -> int: ...
    def add_request(
        self,
        req_id: str,
        prompt_len: int,
        all_token_ids: list[int],
        num_computed_tokens: int,
        max_tokens: int,
    ) -> None: ...
    def remove_request(self, req_id: str) -> int | None: ...
    max_num_reqs: int
    max_model_len: int
    max_num_batched_tokens: int
    vocab_size: int
    device: _torch__C_device
    req_id_to_index: dict[str, int]
    index_to_req_id: dict[int, str]
    free_indices: list[int]
    all_token_ids: Tensor
    prompt_len: Tensor
    prompt_len_np: ndarray[_AnyShape, dtype[Any]]
    prefill_len: Tensor
    prefill_len_np: ndarray[_AnyShape, dtype[Any]]
    total_len: Tensor
    num_computed_prefill_tokens: ndarray[tuple[int], dtype[signedinteger[_32Bit]]]
    num_computed_tokens: Tensor
    num_computed_tokens_np: ndarray[_AnyShape, dtype[Any]]
    last_sampled_tokens: Tensor
    max_seq_len: ndarray[tuple[int], dtype[signedinteger[_32Bit]]]
    next_prefill_tokens: Tensor
