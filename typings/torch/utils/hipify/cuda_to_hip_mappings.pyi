# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import OrderedDict
_IS_FBCODE: bool
_RCCL_HEADER: str
MATH_TRANSPILATIONS: OrderedDict[str, str]
CUDA_TYPE_NAME_MAP: OrderedDict[str, str]
CUDA_INCLUDE_MAP: OrderedDict[str, str]
CUDA_IDENTIFIER_MAP: OrderedDict[str, str]
CUDA_SPECIAL_MAP: OrderedDict[str, str]
PYTORCH_SPECIFIC_MAPPINGS: OrderedDict[str, str]
C10_MAPPINGS: OrderedDict[str, str]
CAFFE2_SPECIFIC_MAPPINGS: OrderedDict[str, str]
CAFFE2_PATH_MAPPINGS: OrderedDict[str, str]
CUDA_TO_HIP_MAPPINGS: list[OrderedDict[str, str]]
