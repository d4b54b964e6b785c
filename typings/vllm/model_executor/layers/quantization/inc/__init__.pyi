# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.quantization.inc import inc as inc
from vllm.model_executor.layers.quantization.inc.inc import INCConfig as INCConfig
__all__ = ['INCConfig']
