# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.v1.worker.gpu_worker import Worker
logger: _VllmLogger
def mixed_batch_attention_warmup(worker: Worker, num_tokens: int = 16) -> None: ...
