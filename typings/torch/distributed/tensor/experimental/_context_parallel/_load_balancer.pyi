# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import device as _torch__C_device
from abc import ABC, abstractmethod
import torch
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask
class _LoadBalancer(ABC):
    @abstractmethod
    def _generate_indices(self, restore: bool = False) -> Tensor | None: ...
class _HeadTailLoadBalancer(_LoadBalancer):
    def __init__(self, seq_length: int, world_size: int, device: str | torch.device) -> None: ...
    def _generate_indices(self, restore: bool = False) -> Tensor: ...
    seq_length: int
    world_size: int
    device: str | _torch__C_device
class _PerDocumentHeadTailLoadBalancer(_LoadBalancer):
    def __init__(
        self,
        seq_length_per_doc: list[list[int]],
        world_size: int,
        device: str | torch.device,
    ) -> None: ...
    def _generate_indices(self, restore: bool = False) -> Tensor: ...
    def _generate_indices_for_batch(self, seq_length_per_doc: Any, restore: Any) -> Tensor: ...
    seq_length_per_doc: list[list[int]]
    world_size: int
    device: str | _torch__C_device
class _PTRRLoadBalancer(_LoadBalancer):
    def __init__(self, block_mask: BlockMask, world_size: int) -> None: ...
    @staticmethod
    def ptrr_scheduling(process_time: Tensor, group_size: int) -> Tensor: ...
    def _generate_indices(self, restore: bool = False) -> Tensor: ...
    block_mask: BlockMask
    world_size: int
def _create_default_load_balancer(
    seq_length: int,
    world_size: int,
    device: str | torch.device,
) -> _LoadBalancer | None: ...
