# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.hw_agnostic.custom_op import CustomOp
@CustomOp.register('silu_and_mul')
class SiluAndMul(CustomOp):
    def forward_native(self, x: torch.Tensor) -> torch.Tensor: ...
_ACTIVATION_AND_MUL_REGISTRY: dict[str, type[SiluAndMul]]
def get_act_and_mul_fn(act_fn_name: str) -> CustomOp: ...
