# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.ao.pruning.scheduler.base_scheduler import BaseScheduler
def _clamp(x: Any, lo: Any, hi: Any) -> Any: ...
class CubicSL(BaseScheduler):
    def __init__(
        self,
        sparsifier: Any,
        init_sl: Any = 0.0,
        init_t: Any = 0,
        delta_t: Any = 10,
        total_t: Any = 100,
        initially_zero: Any = False,
        last_epoch: Any = -1,
        verbose: Any = False,
    ) -> None: ...
    @staticmethod
    def sparsity_compute_fn(
        s_0: Any,
        s_f: Any,
        t: Any,
        t_0: Any,
        dt: Any,
        n: Any,
        initially_zero: Any = False,
    ) -> Any: ...
    def get_sl(self) -> list[Any]: ...
    init_sl: Any
    init_t: Any
    delta_t: Any
    total_t: Any
    initially_zero: Any
__all__ = ['CubicSL']
