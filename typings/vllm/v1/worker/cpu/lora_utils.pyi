# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from numpy import dtype, ndarray, signedinteger
from numpy._typing._nbit_base import _32Bit
import numpy as np
from vllm.lora.request import LoRARequest
NO_LORA_ID: int
class LoraState:
    def __init__(self, max_num_reqs: int) -> None: ...
    def add_request(
        self,
        req_id: str,
        req_index: int,
        lora_request: LoRARequest | None,
    ) -> None: ...
    def remove_request(self, req_id: str) -> None: ...
    def make_lora_inputs(
        self,
        req_ids: list[str],
        idx_mapping: np.ndarray,
        num_scheduled_tokens: np.ndarray,
        num_logits: np.ndarray,
    ) -> tuple[tuple[int, ...], tuple[int, ...], set[LoRARequest]]: ...
    def get_activate_loras(self, req_ids: list[str]) -> set[LoRARequest]: ...
    lora_ids: ndarray[tuple[int], dtype[signedinteger[_32Bit]]]
    lora_requests: dict[str, LoRARequest]
