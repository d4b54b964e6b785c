# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.watermarking.watermarker import Watermarker
from vllm.v1.worker.gpu_worker import Worker
logger: _VllmLogger
_NUM_WARMUP_TOKENS: int
def _philox_key(watermarker: Watermarker) -> int | None: ...
def _philox_sampler_keys(watermarker: Watermarker) -> list[int]: ...
@torch.inference_mode()
def watermark_sample_warmup(worker: Worker) -> None: ...
