# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch
from torch.storage import UntypedStorage
from torch.utils.weak import WeakIdKeyDictionary
class StateDictStager:
    def __init__(
        self,
        pin_memory: bool = False,
        share_memory: bool = False,
        pin_memory_min_bytes: int = 5,
    ) -> None: ...
    def _stage_untyped_storage(
        self,
        storage: UntypedStorage,
        non_blocking: bool = False,
    ) -> Any: ...
    @torch.no_grad()
    def stage(self, state_dict: Any, non_blocking: bool = False) -> Any: ...
    def _offload_tensor(self, x: Any, memo: Any, non_blocking: Any = False) -> Any: ...
    def close(self) -> None: ...
    @torch.no_grad()
    def deepcopy_with_tensor_offload(
        self,
        x: Any,
        memo: Any = None,
        _nil: Any = [],
        non_blocking: Any = False,
    ) -> Any: ...
    def _keep_alive(self, x: Any, memo: Any) -> None: ...
    def _reconstruct(
        self,
        x: Any,
        memo: Any,
        func: Any,
        args: Any,
        state: Any = None,
        listiter: Any = None,
        dictiter: Any = None,
        non_blocking: Any = False,
    ) -> Any: ...
    pin_memory: bool
    share_memory: bool
    _cached_storage_mapping: WeakIdKeyDictionary
    pin_memory_min_bytes: int
    _deepcopy_dispatch: dict[Any, Any]
