# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from vllm.logger import init_logger as init_logger
logger: _VllmLogger
TP: int
DCP: int
DCP_SIZES: tuple[int, int]
MAX_TOKENS: int
MAX_ROWS: int
MAX_SEQS: tuple[int, int, int, int]
M1C_QLENS: tuple[int, int]
FP8_KV: tuple[str, str]
K3_SHAPES: tuple[int, int, int, int, int]
@dataclass(frozen=True, slots=True)
class DecodeConfig:
    q: int
    m1: bool = True
    interleave: int = 1
    max_num_seqs: int = 1
    @property
    def widths(self) -> tuple[int, ...]: ...
def decode_backend(vllm_config: Any) -> str: ...
def specialized_decode_config(vllm_config: Any) -> DecodeConfig | None: ...
def m1_reasons(vllm_config: Any) -> list[str]: ...
def unsupported(vllm_config: Any) -> list[str]: ...
def m1c_serves(q: int, seqs: int) -> bool: ...
def step_reasons(vllm_config: Any, check_m1c: bool = True) -> list[str]: ...
def text_shapes(text: Any) -> tuple[Any, ...]: ...
def platform_reasons() -> list[str]: ...
def piecewise_graphs_only(vllm_config: Any) -> bool: ...
def layer_kinds(config: Any) -> dict[int, str]: ...
AUTO: str
SPECIALIZED: str
WHOLE: str
FFN: str
