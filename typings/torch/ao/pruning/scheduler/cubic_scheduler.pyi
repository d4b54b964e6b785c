# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.ao.pruning.scheduler.base_scheduler import BaseScheduler
def _clamp(x, lo, hi): ...
class CubicSL(BaseScheduler):
    def __init__(self, sparsifier, init_sl=0.0, init_t=0, delta_t=10, total_t=100, initially_zero=False, last_epoch=-1, verbose=False): ...
    @staticmethod
    def sparsity_compute_fn(s_0, s_f, t, t_0, dt, n, initially_zero=False): ...
    def get_sl(self): ...
    init_sl: Any
    init_t: Any
    delta_t: Any
    total_t: Any
    initially_zero: Any
__all__ = ['CubicSL']
