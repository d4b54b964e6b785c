# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from argparse import ArgumentParser, Namespace
from typing import Any
SMEM_LIMIT: int
REG_LIMITS: dict[int, int]
THREADS_PER_WG: int
def _divisors(n: Any) -> list[Any]: ...
def _acc_regs(M: Any, N: Any, num_wg: Any) -> Any: ...
def _check_mma(M: Any, N: Any, num_wg: Any, atom_layout_m: Any, swap_AB: Any) -> Any: ...
def _mma_traffic(
    M_eff: Any,
    N_eff: Any,
    K_red: Any,
    num_wg: Any,
    wg_n: Any,
    is_rs: Any = False,
) -> Any: ...
def _check_bwd_config(
    hdim: Any,
    hdimv: Any,
    tile_m: Any,
    tile_n: Any,
    num_wg: Any,
    SdP_swapAB: Any,
    dKV_swapAB: Any,
    dQ_swapAB: Any,
    AtomLayoutMSdP: Any,
    AtomLayoutNdKV: Any,
    AtomLayoutMdQ: Any,
) -> Any: ...
def find_feasible_bwd_configs(
    head_dim: Any,
    head_dim_v: Any = None,
    tile_m_choices: Any = (64, 80, 96, 112, 128),
    tile_n_choices: Any = (64, 80, 96, 112, 128),
) -> list[Any]: ...
def print_bwd_configs(configs: Any, max_results: Any = 20) -> None: ...
def _check_fwd_config(
    hdim: Any,
    hdimv: Any,
    tile_n: Any,
    num_wg: Any,
    pv_is_rs: Any,
    overlap_wg: Any,
) -> Any: ...
def find_feasible_fwd_configs(
    head_dim: Any,
    head_dim_v: Any = None,
    tile_n_choices: Any = ...,
) -> list[Any]: ...
def print_fwd_configs(configs: Any, max_results: Any = 20) -> None: ...
parser: ArgumentParser
args: Namespace
parts: Any
hdim: int
hdimv: int
TN_FWD: str
TN_BWD: str
tn: tuple[int, ...]
tm: tuple[int, ...]
