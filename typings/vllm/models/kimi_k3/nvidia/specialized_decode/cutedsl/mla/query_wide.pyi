# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.mla.query import MlaQuery
WIDE_HEADS: int
PARTS: int
SPLIT_FROM: int
ABSORB_CTAS: int
def wide_query(heads: int) -> bool: ...
def split_query(heads: int, batch: int, dcp: int = 0) -> bool: ...
def fi_heads(heads: int) -> int: ...
def absorb_tokens(batch: int, heads: int = ...) -> int: ...
def absorb_splits(batch: int, heads: int) -> int: ...
class MlaAbsorb(MlaQuery):
    def __init__(
        self,
        heads: int,
        batch: int,
        *,
        dsa: bool = True,
        fp8: bool = False,
        nvfp4: bool = False,
        release: bool = True,
        dcp: int = 0,
        q_heads: int = 0,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def stage_rows(self, q_rows: Any, qn: Any, tok0: Any, head: Any, tid: Any) -> None: ...
    @cute.jit
    def publish_words(self, args: Any, token: Any, head: Any, col: Any, words: Any) -> None: ...
    @cute.jit
    def rope(
        self,
        q_rows: Any,
        output: Any,
        qsi: Any,
        tok0: Any,
        part: Any,
        head: Any,
        tid: Any,
        args: Any = (),
    ) -> None: ...
    @cute.kernel
    def absorb(self, args: Any) -> None: ...
    tiles: int
    splits: int
QUANT_FROM: int
QUANT_HEADS: int
def absorb_bmm(heads: int, batch: int) -> bool: ...
class MlaQuant(MlaAbsorb):
    def __init__(
        self,
        heads: int,
        batch: int,
        *,
        dsa: bool = ...,
        fp8: bool = ...,
        nvfp4: bool = ...,
        release: bool = ...,
        dcp: int = ...,
        q_heads: int = ...,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def quant(self, args: Any) -> None: ...
