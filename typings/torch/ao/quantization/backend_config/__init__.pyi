# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.backend_config import (
    backend_config as backend_config,
    executorch as executorch,
    fbgemm as fbgemm,
    native as native,
    onednn as onednn,
    qnnpack as qnnpack,
    tensorrt as tensorrt,
)
from torch.ao.quantization.backend_config.backend_config import (
    BackendConfig as BackendConfig,
    BackendPatternConfig as BackendPatternConfig,
    DTypeConfig as DTypeConfig,
    DTypeWithConstraints as DTypeWithConstraints,
    ObservationType as ObservationType,
)
from torch.ao.quantization.backend_config.executorch import (
    get_executorch_backend_config as get_executorch_backend_config,
)
from torch.ao.quantization.backend_config.fbgemm import (
    get_fbgemm_backend_config as get_fbgemm_backend_config,
)
from torch.ao.quantization.backend_config.native import (
    get_native_backend_config as get_native_backend_config,
    get_native_backend_config_dict as get_native_backend_config_dict,
)
from torch.ao.quantization.backend_config.onednn import (
    get_onednn_backend_config as get_onednn_backend_config,
)
from torch.ao.quantization.backend_config.qnnpack import (
    get_qnnpack_backend_config as get_qnnpack_backend_config,
)
from torch.ao.quantization.backend_config.tensorrt import (
    get_tensorrt_backend_config as get_tensorrt_backend_config,
    get_tensorrt_backend_config_dict as get_tensorrt_backend_config_dict,
)
__all__ = [
    'get_fbgemm_backend_config',
    'get_native_backend_config',
    'get_native_backend_config_dict',
    'get_qnnpack_backend_config',
    'get_tensorrt_backend_config',
    'get_tensorrt_backend_config_dict',
    'get_executorch_backend_config',
    'BackendConfig',
    'BackendPatternConfig',
    'DTypeConfig',
    'DTypeWithConstraints',
    'ObservationType',
    'get_onednn_backend_config',
]
