# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Iterable
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.experimental.cuda import TensorMap  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.attention import kv_format as kvf
HEAD_DIM: int
HIDDEN: int
BLOCK_SIZE: int
MAX_TOKENS: int
KT: int
KTILES: int
KSTRIPE: int
BOXK: int
NBOX: int
W_BOX_BYTES: int
CONSUMER_WARPS: int
PRODUCER_WARP: int
AUX_WARP: int
WARPS: int
THREADS: int
MIN_CTAS_PER_SM: int
STAGES: int
DEEP_STAGES: int
SPLITS: tuple[int, int, int]
SPLIT_SMS: int
def k_split(n: int) -> int: ...
def ring_stages(n: int, split: int) -> int: ...
def token_tiles(m: int) -> int: ...
def fixed_rows(m: int) -> int: ...
def _k_tile(i: int, rank: Int32, splits: int) -> Int32: ...
def _swizzled(row: Any, chunk: int) -> Any: ...
class QkvFrontKernel:
    def __init__(
        self,
        tiles: int,
        stages: int,
        splits: int,
        fixed_m: int,
        fmt: kvf.KvLayout = ...,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        w: Int64,
        x: Int64,
        positions: Int64,
        cos_sin: Int64,
        slots: Int64,
        kv_cache: Int64,
        kv_page_stride: Int64,
        y: Int64,
        m: Int32,
        n: Int32,
        hq: Int32,
        hkv: Int32,
        rope: Int32,
        eps: Float32,
        inv_k_scale: Float32,
        inv_v_scale: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        tm_w: cutlass.GridConstant[TensorMap],
        tm_x: cutlass.GridConstant[TensorMap],
        positions: Int64,
        cos_sin: Int64,
        slots: Int64,
        kv_cache: Int64,
        kv_page_stride: Int64,
        y: Int64,
        m: Int32,
        n: Int32,
        hq: Int32,
        hkv: Int32,
        rope: Int32,
        eps: Float32,
        inv_k_scale: Float32,
        inv_v_scale: Float32,
    ) -> None: ...
    @cute.jit
    def aux(
        self,
        positions: Any,
        cos_sin: Any,
        slots: Any,
        kv_cache: Any,
        kv_page_stride: Any,
        y: Any,
        n: Any,
        hq: Any,
        hkv: Any,
        rope: Any,
        rank: Any,
        head: Any,
        ntok: Any,
        s_cs: Any,
        s_slot: Any,
    ) -> None: ...
    @cute.jit
    def produce(
        self,
        w_map: Any,
        x_map: Any,
        sbase: Any,
        fb: Any,
        eb: Any,
        rank: Any,
        row0: Any,
        lane: Any,
    ) -> None: ...
    @cute.jit
    def consume(self, sbase: Any, fb: Any, eb: Any, warp: Any, lane: Any, acc: Any) -> None: ...
    @cute.jit
    def send(
        self,
        acc: Any,
        s_recv: Any,
        rb: Any,
        warp: Any,
        lane: Any,
        rank: Any,
        ntok_max: Any,
        active_m: Any,
    ) -> None: ...
    @cute.jit
    def finish(
        self,
        s_recv: Any,
        u: Any,
        ntok_max: Any,
        cv: Any,
        sn: Any,
        slot: Any,
        rope: Any,
        head: Any,
        hq: Any,
        hkv: Any,
        eps: Any,
        inv_k_scale: Any,
        inv_v_scale: Any,
        y_row: Any,
        kv_cache: Any,
        kv_page_stride: Any,
        lane: Any,
    ) -> None: ...
    tiles: int
    stages: int
    splits: int
    fixed_m: int
    kind: str
    slots: int
    elem_bytes: int
    x_box_bytes: int
    w_bytes: int
    stage_bytes: int
    max_owned: int
    max_recv: int
    nk: int
    npre: int
    full_unroll: bool
def _k_tile_dynamic(i: Int32, rank: Int32, splits: int) -> Int32: ...
def _cache_row(
    kv_cache: Int64,
    page_stride: Int64,
    slot: Int64,
    hkv: Int32,
    kv_head: Int32,
    elem_bytes: int,
    slots: int = ...,
) -> Int64: ...
def variant(n: int, m: int) -> tuple[int, int, int, int]: ...
def supports_shape(n: int, num_kv_heads: int) -> bool: ...
@cache
def compile_qkv_front(
    tiles: int,
    stages: int,
    splits: int,
    fixed_m: int,
    fmt: kvf.KvLayout = ...,
    options: str = '',
) -> Any: ...
def prepare(n: int, rows: Iterable[int] = ..., fmt: kvf.KvLayout = ...) -> None: ...
def hidden_rows_ok(t: torch.Tensor) -> bool: ...
def _vector_ok(t: torch.Tensor, m: int) -> bool: ...
def unsupported(
    x: torch.Tensor,
    weight: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor | None,
    slot_mapping: torch.Tensor,
    kv_cache: torch.Tensor,
    out: torch.Tensor | None = None,
    kv_quant: kvf.KvQuant | None = None,
) -> str | None: ...
def launch(
    x: torch.Tensor,
    weight: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor | None,
    slot_mapping: torch.Tensor,
    kv_cache: torch.Tensor,
    out: torch.Tensor,
    eps: float,
    kv_quant: kvf.KvQuant | None = None,
) -> None: ...
def inverse_scales(kv_quant: kvf.KvQuant | None) -> tuple[float, float]: ...
def _compile_and_call(device: int, n: int, m: int, fmt: kvf.KvLayout, *args: Any) -> None: ...
def qkv_front(
    x: torch.Tensor,
    weight: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor | None,
    slot_mapping: torch.Tensor,
    kv_cache: torch.Tensor,
    out: torch.Tensor,
    eps: float,
    kv_quant: kvf.KvQuant | None = None,
) -> None: ...
