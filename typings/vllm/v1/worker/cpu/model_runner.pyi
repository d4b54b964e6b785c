# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.v1.worker.gpu.model_runner import GPUModelRunner
logger: _VllmLogger
class CPUModelRunner(GPUModelRunner):
    def warming_up_model(self) -> None: ...
