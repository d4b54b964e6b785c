# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable
from torch._ops import OpOverload, _OpNamespace
from torch.autograd.graph import saved_tensors_hooks
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any, NamedTuple
from typing_extensions import Self
import torch
from torch import nn, UntypedStorage
from torch.distributed._tools.mod_tracker import ModTracker
from torch.utils._python_dispatch import TorchDispatchMode
aten: _OpNamespace
_ADDITIONAL_IGNORED_OPS: set[OpOverload[..., Any]]
OPS_TO_ALWAYS_SKIP: set[Any | OpOverload[..., Any]]
_PYTORCH_MIN_ALLOCATE: int
def _display_stats_tabular(headers: list[str], table_data: list[list[Any]]) -> None: ...
@dataclass
class _SACMetadata:
    func: Any
    time_taken: float
    memory_used: float
    curr_idx: int
    output_ids: tuple[int, ...]
    inplace_info: tuple[int, ...]
    is_view_like: bool
    is_rand_op: bool
@dataclass
class _SACModMetadata:
    start_idx: int
    force_store_random: bool
    sac_metadata: list[_SACMetadata]
@dataclass
class SACStats:
    func_names: list[str]
    runtimes: list[float]
    memory: list[int]
    view_like_ops: list[int]
    rand_ops: list[int]
    saved_autograd_ops: list[int]
    inplace_ops: list[tuple[int, int]]
    force_store_random: bool
class MSPS(NamedTuple):
    func_names: set[str]
    op_idx: int
    memory: int
    runtime: float
    msps: float
@dataclass
class SACTradeOffStats:
    n_segments: int
    slopes: list[float]
    intercepts: list[float]
    fit_breaks: list[float]
    tradeoff_curve: OrderedDict[float, float]
    sac_memory: int
    sac_runtime: float
@dataclass
class SACGreedyOrderMeta:
    recomputed_ops: set[int]
    stored_ops: set[int]
    inplace_op_groups: dict[int, set[int]]
    random_ops_group: dict[int, set[int]]
    msps_meta: list[MSPS]
class SACEstimator(TorchDispatchMode):
    def __init__(self, gpu_type: str | None = None) -> None: ...
    def _pack_hook(self, x: torch.Tensor) -> torch.Tensor: ...
    def _pre_fw_hook(self, mod: nn.Module, inputs: Any) -> None: ...
    def _post_fw_hook(self, mod: nn.Module, inputs: Any, outputs: Any) -> None: ...
    def _get_force_store_random(self, inputs: Any) -> bool: ...
    def _get_sac_stats(self, data: list[_SACMetadata], force_store_random: bool) -> SACStats: ...
    def _get_inplace_metadata(
        self,
        func: Any,
        out_storages: set[UntypedStorage],
    ) -> tuple[int, tuple[int, ...], dict[str, tuple[int, ...]]]: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = ...,
        kwargs: Any = None,
    ) -> Any: ...
    def _get_greedy_order_meta(self, sac_stats: SACStats) -> SACGreedyOrderMeta: ...
    def _get_sac_tradeoff_pwlf_stats(
        self,
        sac_stats: SACStats,
        greedy_order_meta: SACGreedyOrderMeta,
        n_segments: int = 2,
        save_tradeoff_graph: bool = False,
        filename: str = 'ac_tradeoff',
    ) -> SACTradeOffStats: ...
    def display_sac_stats(self, sac_stats: SACStats, print_tabular: bool = False) -> None: ...
    def display_sac_tradeoff_stats(
        self,
        greedy_order_meta: SACGreedyOrderMeta,
        sac_stats: SACStats,
        print_tabular: bool = False,
    ) -> None: ...
    def pwlf_sac_tradeoff_curve(
        self,
        n_segments: int = 2,
        save_tradeoff_graphs: bool = False,
    ) -> None: ...
    def display_modulewise_sac_stats(self, depth: int = 2, print_tabular: bool = False) -> None: ...
    def __call__(self, estimate_mode_type: str) -> Self: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *args: Any) -> None: ...
    sac_mod_stats: dict[str, SACStats]
    sac_mod_tradeoff_stats: dict[str, SACTradeOffStats]
    sac_mod_greedy_order_meta: dict[str, SACGreedyOrderMeta]
    _mod_tracker: ModTracker
    _sac_metadata: list[_SACMetadata]
    _sac_mod_metadata: dict[str, _SACModMetadata]
    _leaf_modules: set[str]
    _saved_tensor_hook_ctx: saved_tensors_hooks
    _saved_tensor_ids: set[int]
    _gpu_type: str | None
    _estimate_runtime: Callable[..., tuple[Any, float]]
__all__ = ['SACEstimator', 'SACStats', 'MSPS', 'SACTradeOffStats', 'SACGreedyOrderMeta']
