# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
from collections.abc import Callable
from torch.utils._ordered_set import OrderedSet
from torch._inductor.runtime.hints import InductorMeta
from torch._inductor.runtime.triton_compat import triton
log: Logger
def get_field(config: Any, name: Any) -> Any: ...
def set_field(config: Any, name: Any, value: Any) -> None: ...
class CoordescTuner:
    def __init__(
        self,
        is_mm: Any = False,
        is_native_matmul: Any = False,
        is_mix_order_reduction: Any = False,
        name: Any = 'unknown',
        size_hints: Any = None,
        inductor_meta: InductorMeta | None = None,
        frozen_fields: Any = None,
    ) -> None: ...
    def get_config_max(self, prefix: str) -> int: ...
    def get_warpsmax(self) -> Any: ...
    def cache_benchmark_result(self, config: Any, timing: Any) -> None: ...
    def lookup_in_cache(self, config: Any) -> Any: ...
    def call_func(self, func: Any, config: Any) -> Any: ...
    @property
    def tunable_fields(self) -> list[str]: ...
    def value_too_large(self, name: str, val: int) -> bool: ...
    def value_too_small(self, name: str, val: int) -> bool: ...
    def get_neighbour_values(
        self,
        name: Any,
        orig_val: Any,
        radius: Any = None,
        include_self: Any = False,
    ) -> list[Any]: ...
    @staticmethod
    def has_improvement(baseline: Any, test: Any) -> Any: ...
    def is_valid_config(self, config: Any) -> bool: ...
    def get_all_tuning_directions(self, config: triton.Config) -> list[triton.Config]: ...
    def check_all_tuning_directions(
        self,
        func: Callable[[triton.Config], float],
        best_config: Any,
        best_timing: Any,
    ) -> tuple[Any, Any, Any]: ...
    def compare_config(
        self,
        func: Any,
        candidate_config: Any,
        best_config: Any,
        best_timing: Any,
    ) -> Any: ...
    def get_neighbour_configs(self, config: triton.Config, field: str) -> list[triton.Config]: ...
    def autotune(
        self,
        func: Callable[[triton.Config], float],
        baseline_config: triton.Config,
        baseline_timing: float | None = None,
    ) -> triton.Config: ...
    @staticmethod
    def autotune_single_field(
        fn: Any,
        init_val: Any,
        min_val: Any = None,
        max_val: Any = None,
    ) -> Any: ...
    is_mm: Any
    is_native_matmul: Any
    is_mix_order_reduction: Any
    cached_benchmark_results: dict[Any, Any]
    name: Any
    size_hints: Any
    inductor_meta: InductorMeta
    frozen_fields: OrderedSet[str]
