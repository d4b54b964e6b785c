# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from typing import Any
from vllm.models.minimax_m3.nvidia.model import MiniMaxM3SparseAttention
from vllm.tracing import instrument
from vllm.config import VllmConfig
from vllm.v1.worker.gpu_worker import Worker
logger: _VllmLogger
_MSA_KV_CACHE_DTYPES: tuple[str, str, str, str, str]
def _msa_prebuild_kwargs(
    vllm_config: VllmConfig,
    module: MiniMaxM3SparseAttention,
) -> dict[str, Any] | None: ...
@instrument(span_name='MiniMax M3 MSA warmup')
def minimax_m3_msa_warmup(worker: Worker) -> None: ...
