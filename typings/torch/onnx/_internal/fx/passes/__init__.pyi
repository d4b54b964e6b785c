# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.onnx._internal.fx.passes import type_promotion as type_promotion
from torch.onnx._internal.fx.passes.type_promotion import InsertTypePromotion as InsertTypePromotion
__all__ = ['InsertTypePromotion']
