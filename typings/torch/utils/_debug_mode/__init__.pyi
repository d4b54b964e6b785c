# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils._debug_mode import _calls as _calls, _mode as _mode, _utils as _utils
from torch.utils._debug_mode._calls import (
    _AnnotateCall as _AnnotateCall,
    _DebugCall as _DebugCall,
    _get_call_name as _get_call_name,
    _OpCall as _OpCall,
    _OutputPlacementCall as _OutputPlacementCall,
    _RedistributeCall as _RedistributeCall,
    _TritonKernelCall as _TritonKernelCall,
)
from torch.utils._debug_mode._mode import (
    DebugInterpreter as DebugInterpreter,
    DebugMode as DebugMode,
    get_active_debug_mode as get_active_debug_mode,
)
from torch.utils._debug_mode._utils import (
    _stringify_shape as _stringify_shape,
    hash_tensor_fn as hash_tensor_fn,
    norm_hash_fn as norm_hash_fn,
    TensorIdTracker as TensorIdTracker,
)
__all__ = ['DebugMode', 'get_active_debug_mode']
