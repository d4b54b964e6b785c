# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.mistral.mistral_large4.amd.specialized_decode.runtime.variants import KernelVariant
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.mistral.mistral_large4.amd.specialized_decode.mono.common.runtime.peer_memory import (
    SymmetricPeerBuffer,
)
from vllm.models.mistral.mistral_large4.amd.specialized_decode.runtime.spec import DecodeConfig
from vllm.models.mistral.mistral_large4.amd.specialized_decode.runtime.weights import MoeLayer
logger: _VllmLogger
HIDDEN: int
FAULT_WORD_BYTES: int
_WEIGHT_ARGS: tuple[str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str, str]
def _ptr(t: torch.Tensor) -> int: ...
def _variant(kind: str) -> KernelVariant: ...
def _tp_agreed(error: str | None, group: Any, npes: int) -> list[str]: ...
def _kv_scale_refusal(moe: Any) -> str | None: ...
class MonoRunner:
    def __init__(self, model: Any, config: DecodeConfig, max_model_len: int) -> None: ...
    def _kv_cache_dtype(self) -> str: ...
    @property
    def bound(self) -> bool: ...
    def bind(self, page: int, block_table_stride: int) -> None: ...
    def close(self) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None,
    ) -> torch.Tensor | tuple[torch.Tensor, list[torch.Tensor]]: ...
    npes: int
    model: Any
    config: DecodeConfig
    widths: tuple[int, ...]
    max_rows: int
    max_model_len: int
    rank: int
    cpu_group: ProcessGroup
    kinds: list[str]
    heads: Any
    layer_name: Any
    index_name: Any
    cos: Any
    sin: Any
    moe: list[MoeLayer]
    block_table_stride: int | None
    peers: SymmetricPeerBuffer | None
    fault_word: Tensor
    indices_offset: dict[int, int]
    launch: dict[tuple[int, str], Any]
    scratch: dict[tuple[bool, bool], Tensor]
    step: Tensor
    x: list[Tensor]
    indptr: Tensor
