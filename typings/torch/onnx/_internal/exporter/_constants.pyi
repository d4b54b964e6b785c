# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
ONNX_IR_VERSION: int
TORCHLIB_OPSET: int
TORCHLIB_DOMAIN: str
LOCAL_FUNCTION_DOMAIN: str
