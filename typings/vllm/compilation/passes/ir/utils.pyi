# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from torch import fx  # type: ignore[import-not-found, import-untyped]
from torch._ops import OpOverload, OpOverloadPacket  # type: ignore[import-not-found, import-untyped]
from vllm.ir.op import IrOp
logger: _VllmLogger
def overload_or_default(op: OpOverload | OpOverloadPacket) -> OpOverload: ...
def get_ir_op(node: fx.Node) -> IrOp | None: ...
