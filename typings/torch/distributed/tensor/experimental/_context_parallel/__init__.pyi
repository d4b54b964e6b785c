# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.tensor.experimental._context_parallel import (
    _attention as _attention,
    _cp_custom_ops as _cp_custom_ops,
    _load_balancer as _load_balancer,
)
from torch.distributed.tensor.experimental._context_parallel._attention import (
    _CausalBehavior as _CausalBehavior,
    _context_parallel_shard as _context_parallel_shard,
    _ContextParallel as _ContextParallel,
    _cp_options as _cp_options,
    _disable_context_parallel_dispatcher as _disable_context_parallel_dispatcher,
    _enable_context_parallel_dispatcher as _enable_context_parallel_dispatcher,
    _is_causal_behavior as _is_causal_behavior,
    _RotateMethod as _RotateMethod,
    context_parallel as context_parallel,
    context_parallel_unshard as context_parallel_unshard,
    set_rotate_method as set_rotate_method,
)
from torch.distributed.tensor.experimental._context_parallel._cp_custom_ops import (
    flex_cp_allgather as flex_cp_allgather,
)
from torch.distributed.tensor.experimental._context_parallel._load_balancer import (
    _HeadTailLoadBalancer as _HeadTailLoadBalancer,
    _LoadBalancer as _LoadBalancer,
    _PerDocumentHeadTailLoadBalancer as _PerDocumentHeadTailLoadBalancer,
    _PTRRLoadBalancer as _PTRRLoadBalancer,
)
__all__ = [
    '_CausalBehavior',
    '_context_parallel_shard',
    '_ContextParallel',
    '_cp_options',
    '_disable_context_parallel_dispatcher',
    '_enable_context_parallel_dispatcher',
    '_is_causal_behavior',
    '_RotateMethod',
    'context_parallel',
    'context_parallel_unshard',
    'set_rotate_method',
    'flex_cp_allgather',
    '_HeadTailLoadBalancer',
    '_LoadBalancer',
    '_PerDocumentHeadTailLoadBalancer',
    '_PTRRLoadBalancer',
]
