# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._arch import DeviceSpec
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._dtypes import CacheFormat
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._exchange import PushWorkspace
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels import _dtypes, _exchange
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._comm import PeerTransport
HIDDEN: int
HEAD_DIM: int
CLUSTER: int
THREADS: int
STATIC_SMEM: int
TMEM_COLS_ASMEM: int
TMEM_COLS_FULL: int
MAX_ROWS: int
M1_MAX_ROWS: int
MAX_WORLD: int
class CuteDslUnavailable(RuntimeError): ...
def _ext(fmt: _dtypes.CacheFormat = ..., world: int = 4) -> Any: ...
_lock: LockType
_compiled: dict[tuple[Any, ...], object]
def _spec_rows(rows: int, maxt: int) -> int: ...
@dataclass
class StepMetaIO:
    query_start_loc: torch.Tensor
    seq_lens: torch.Tensor
    block_table: torch.Tensor
    num_decode_tokens: int
    n_valid: torch.Tensor
    sparse_len: torch.Tensor | None = None
    pt_rows: torch.Tensor | None = None
@dataclass
class FinalizeIn:
    fc2: torch.Tensor
    perm: torch.Tensor
    scales: torch.Tensor
    topk: int
class QkvFrontStage:
    stage: str = ...
    def __init__(
        self,
        *,
        transport: PeerTransport,
        nq: int,
        nkv: int,
        niq: int,
        rot: int,
        block_size: int,
        kv_cache_dtype: str = 'fp8',
        indexer_kv_dtype: str = 'fp8',
        prepushed: bool = False,
        max_rows: int = ...,
        eps: float = 1e-06,
        head_eps: float = 1e-06,
        q_scale: float = 1.0,
        with_step_meta: bool = True,
        early_trigger: bool = True,
        pdl: bool = True,
        workspace: _exchange.PushWorkspace | None = None,
        ndst: int | None = None,
    ) -> None: ...
    def _check_residency(self) -> None: ...
    def _check_clusters(self, fn: Any) -> None: ...
    def close(self) -> None: ...
    def _compiled(self, rows: int, step_meta: bool, args: tuple[Any, ...]) -> Any: ...
    def precompile(self) -> None: ...
    def __call__(
        self,
        rows: int,
        *,
        residual: torch.Tensor,
        norm_w: torch.Tensor,
        out_residual: torch.Tensor,
        w: torch.Tensor,
        wsf: torch.Tensor,
        q_w: torch.Tensor,
        k_w: torch.Tensor,
        iq_w: torch.Tensor,
        ik_w: torch.Tensor,
        cos_sin: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        index_slot_mapping: torch.Tensor,
        kv_cache: torch.Tensor,
        index_cache: torch.Tensor,
        q_fp8: torch.Tensor,
        index_q: torch.Tensor,
        x: torch.Tensor | None = None,
        x2: torch.Tensor | None = None,
        finalize: FinalizeIn | None = None,
        q_out: torch.Tensor | None = None,
        step_meta: StepMetaIO | None = None,
        single_round: bool = False,
    ) -> None: ...
    kv_fmt: CacheFormat
    ix_fmt: CacheFormat
    nq: int
    nkv: int
    niq: int
    heads: int
    rot: int
    block_size: int
    eps: float
    head_eps: float
    q_scale: float
    prepushed: bool
    with_step_meta: bool
    early_trigger: bool
    pdl: bool
    max_rows: int
    maxt: int
    spec: DeviceSpec
    kmod: Any
    smem: Any
    xq_buf: Any
    xsf_buf: Any
    grid: int
    ws_py: PushWorkspace
    xq: Tensor
    xsf: Tensor
    ctr: Tensor
    sync: Tensor
    rank: int
    world: int
    ndst: int
    peer_table: list[int]
    ws_local: int
    flags_ptr: int
    ws: int
    _clusters_checked: bool
def _max_active_clusters(fn: Any, grid: int, smem: int) -> Any: ...
__all__ = ['FinalizeIn', 'QkvFrontStage', 'StepMetaIO']
