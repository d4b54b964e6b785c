# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.mistral.mistral_large4.amd.specialized_decode.mono.geometry_config import (
    LayerConfig,
    MoeMode,
)
BLOCKS: int
LAYER_SLOTS: int
THREADS: int
WAVES: int
QKV_A_TILE: int
Q_B_TILE: int
UK_TILE: int
UV_TILE: int
ROW_TILE: int
ROUTER_TILE: int
UG_TILE: int
SPLIT_KEYS: int
NEG: float
CM_DEV: int
CM_SYS: int
POLL_MAX: int
TL_COLS: int
def dn_tile(samples: int, hidden: int = ...) -> int: ...
def _align(n: int, alignment: int = 256) -> int: ...
def layout(
    samples: int,
    heads: int,
    npes: int,
    sparse_attention_topk: int,
    moe_mode: MoeMode | str = ...,
    model_config: LayerConfig | str = ...,
    attention_only: bool = False,
    dedicated_input_norm: bool = False,
) -> tuple[Any, dict[Any, Any]]: ...
def stage_tasks(
    samples: int,
    heads: int,
    sparse_attention_topk: int,
    model_config: LayerConfig | str = ...,
    attention_only: bool = False,
    dedicated_input_norm: bool = False,
) -> Any: ...
