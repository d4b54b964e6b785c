# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.kernels.helion import (
    case_key as case_key,
    config_manager as config_manager,
    register as register,
    utils as utils,
)
from vllm.kernels.helion.case_key import CaseKey as CaseKey
from vllm.kernels.helion.config_manager import (
    ConfigManager as ConfigManager,
    ConfigSet as ConfigSet,
)
from vllm.kernels.helion.register import (
    ConfigPicker as ConfigPicker,
    ConfiguredHelionKernel as ConfiguredHelionKernel,
    HelionKernelWrapper as HelionKernelWrapper,
    get_kernel_by_name as get_kernel_by_name,
    get_registered_kernels as get_registered_kernels,
    register_kernel as register_kernel,
    vllm_helion_lib as vllm_helion_lib,
)
from vllm.kernels.helion.utils import (
    canonicalize_gpu_name as canonicalize_gpu_name,
    get_canonical_gpu_name as get_canonical_gpu_name,
)
__all__ = [
    'CaseKey',
    'ConfigManager',
    'ConfigSet',
    'ConfigPicker',
    'ConfiguredHelionKernel',
    'HelionKernelWrapper',
    'get_kernel_by_name',
    'get_registered_kernels',
    'register_kernel',
    'vllm_helion_lib',
    'canonicalize_gpu_name',
    'get_canonical_gpu_name',
]
