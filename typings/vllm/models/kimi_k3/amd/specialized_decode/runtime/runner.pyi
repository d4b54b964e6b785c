# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.amd.specialized_decode.runtime.peer import PeerBuffer
class MonoRunner:
    def __init__(self, device: torch.device, dcp: int | None = None, m1: bool = True) -> None: ...
    @property
    def m1c(self) -> bool: ...
    def step_begin(self) -> None: ...
    def launch_args(self) -> dict[Any, Any]: ...
    def peer_args(self) -> dict[Any, Any]: ...
    scratch: Tensor
    epoch: Tensor
    health: Tensor
    regular_num_accepted: Tensor
    rank: int
    world: int
    dcp: int
    m1: bool
    mla_peer_off: Any
    mla_post_off: Any
    peers: PeerBuffer
    peer_table: Tensor
    alarm: int
    flags: Tensor
    fault: dict[Any, Any]
    fuse_m1b: bool
    first_layer: int
    kda_prefix: str
    mla_prefix: str
    interleave: int
    num_spec: int
