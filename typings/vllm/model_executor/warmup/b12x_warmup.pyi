# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections import Counter
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.utils.b12x import B12xWarmupUnit
from vllm.v1.worker.gpu_worker import Worker
logger: _VllmLogger
def _collect_warmup_units(
    model: torch.nn.Module,
    token_counts: tuple[int, ...],
    output_dtype: torch.dtype,
) -> Iterable[B12xWarmupUnit]: ...
def _compile_warmup_units(units: Iterable[B12xWarmupUnit]) -> Counter[str]: ...
def b12x_warmup(worker: Worker, cudagraph_capture_sizes: list[int]) -> None: ...
