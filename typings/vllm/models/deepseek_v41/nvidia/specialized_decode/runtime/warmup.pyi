# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Generator, Sequence
from contextlib import contextmanager
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.step import AttentionStep
from vllm.models.deepseek_v41.nvidia.specialized_decode.runtime.decode import SpecializedDecode
from vllm.models.deepseek_v41.nvidia.specialized_decode.runtime.draft import DraftDecode
def warm_up(
    decode: SpecializedDecode,
    vllm_config: VllmConfig,
    drafts: Sequence[DraftDecode] = (),
) -> None: ...
def _decode_topk_variants(steps: list[AttentionStep]) -> set[tuple[int, int, bool]]: ...
@contextmanager
def _tuning() -> Generator[None]: ...
def _aux_weights(steps: list[AttentionStep]) -> list[torch.Tensor]: ...
def _deferred_moe(
    decode: SpecializedDecode,
    vllm_config: VllmConfig,
    rows: int,
    tune: bool,
) -> None: ...
def _warm_up_mhc(decode: SpecializedDecode, vllm_config: VllmConfig, rows: int) -> None: ...
