# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.quantization.utils import layer_utils as layer_utils
from vllm.model_executor.layers.quantization.utils.layer_utils import (
    replace_parameter as replace_parameter,
    update_tensor_inplace as update_tensor_inplace,
)
__all__ = ['update_tensor_inplace', 'replace_parameter']
