# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.v1.worker.gpu_worker import Worker
logger: _VllmLogger
def qwen4_exp_qsa_triton_warmup(worker: Worker) -> None: ...
