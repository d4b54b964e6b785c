# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from functools import cached_property
from typing import Dict, List, Optional
from triton.runtime.jit import KernelInterface
from triton.runtime.errors import OutOfResources as OutOfResources, PTXASError as PTXASError
class Autotuner(KernelInterface):
    def __init__(
        self,
        fn: Any,
        arg_names: Any,
        configs: Any,
        key: Any,
        reset_to_zero: Any,
        restore_value: Any,
        pre_hook: Any = None,
        post_hook: Any = None,
        prune_configs_by: Optional[Dict[Any, Any]] = None,
        warmup: Any = None,
        rep: Any = None,
        use_cuda_graph: Any = False,
        do_bench: Any = None,
        cache_results: Any = False,
    ) -> None: ...
    @cached_property
    def do_bench(self) -> Any: ...
    def _bench(self, *args: Any, config: Any, **meta: Any) -> Any: ...
    def check_disk_cache(self, tuning_key: Any, configs: Any, bench_fn: Any) -> bool: ...
    def run(self, *args: Any, **kwargs: Any) -> Any: ...
    def prune_configs(self, kwargs: Dict[Any, Any]) -> List[Config]: ...
    def warmup(self, *args: Any, **kwargs: Any) -> list[Any]: ...
    configs: list[Config]
    keys: Any
    cache: dict[tuple[Any, ...], Config]
    arg_names: Any
    cache_results: bool
    reset_to_zero: list[Any]
    restore_value: list[Any]
    pre_hook: Callable[..., int]
    post_hook: Callable[..., int]
    user_defined_pre_hook: bool
    user_defined_post_hook: bool
    restore_copies: dict[Any, Any]
    perf_model: Any | None
    configs_top_k: float
    early_config_prune: Any | None
    fn: Any
    base_fn: Any
    _do_bench: Any
    num_warmups: Any
    num_reps: Any
    use_cuda_graph: Any
    configs_timings: dict[Any, Any]
    nargs: dict[Any, Any] | Any
    bench_time: float
    best_config: Config
class Config:
    def __init__(
        self,
        kwargs: Any,
        num_warps: Any = 4,
        num_stages: Any = 3,
        num_ctas: Any = 1,
        maxnreg: Any = None,
        pre_hook: Any = None,
        ir_override: Any = None,
    ) -> None: ...
    def __setstate__(self, state: Any) -> None: ...
    def all_kwargs(self) -> dict[Any, Any]: ...
    def __str__(self) -> Any: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: Any) -> Any: ...
    kwargs: Any
    num_warps: Any
    num_ctas: Any
    num_stages: Any
    maxnreg: Any
    pre_hook: Any
    ir_override: Any
def autotune(
    configs: Any,
    key: Any,
    prune_configs_by: Any = None,
    reset_to_zero: Any = None,
    restore_value: Any = None,
    pre_hook: Any = None,
    post_hook: Any = None,
    warmup: Any = None,
    rep: Any = None,
    use_cuda_graph: Any = False,
    do_bench: Any = None,
    cache_results: Any = False,
) -> Callable[[Any], Autotuner]: ...
class Heuristics(KernelInterface):
    def __init__(self, fn: Any, arg_names: Any, values: Any) -> None: ...
    def run(self, *args: Any, **kwargs: Any) -> Any: ...
    fn: Any
    values: Any
    arg_names: Any
def heuristics(values: Any) -> Callable[[Any], Heuristics]: ...
