# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._higher_order_ops import (
    _invoke_quant as _invoke_quant,
    auto_functionalize as auto_functionalize,
    base_hop as base_hop,
    effects as effects,
    hints_wrap as hints_wrap,
    local_map as local_map,
    torchbind as torchbind,
    wrap as wrap,
)
from torch._higher_order_ops._invoke_quant import (
    invoke_quant as invoke_quant,
    invoke_quant_packed as invoke_quant_packed,
    InvokeQuant as InvokeQuant,
)
from torch._higher_order_ops.aoti_call_delegate import aoti_call_delegate as aoti_call_delegate
from torch._higher_order_ops.associative_scan import associative_scan as associative_scan
from torch._higher_order_ops.auto_functionalize import (
    auto_functionalized as auto_functionalized,
    auto_functionalized_v2 as auto_functionalized_v2,
)
from torch._higher_order_ops.base_hop import BaseHOP as BaseHOP
from torch._higher_order_ops.cond import cond as cond
from torch._higher_order_ops.effects import with_effects as with_effects
from torch._higher_order_ops.executorch_call_delegate import (
    executorch_call_delegate as executorch_call_delegate,
)
from torch._higher_order_ops.flat_apply import flat_apply as flat_apply
from torch._higher_order_ops.flex_attention import (
    flex_attention as flex_attention,
    flex_attention_backward as flex_attention_backward,
)
from torch._higher_order_ops.flex_gemm import flex_gemm as flex_gemm
from torch._higher_order_ops.foreach_map import (
    _foreach_map as _foreach_map,
    foreach_map as foreach_map,
)
from torch._higher_order_ops.hints_wrap import hints_wrapper as hints_wrapper
from torch._higher_order_ops.inline_asm_elementwise import (
    inline_asm_elementwise as inline_asm_elementwise,
)
from torch._higher_order_ops.invoke_leaf_function import (
    invoke_leaf_function as invoke_leaf_function,
)
from torch._higher_order_ops.invoke_subgraph import invoke_subgraph as invoke_subgraph
from torch._higher_order_ops.local_map import local_map_hop as local_map_hop
from torch._higher_order_ops.map import map as map
from torch._higher_order_ops.out_dtype import out_dtype as out_dtype
from torch._higher_order_ops.print import print as print
from torch._higher_order_ops.run_const_graph import run_const_graph as run_const_graph
from torch._higher_order_ops.scan import scan as scan
from torch._higher_order_ops.strict_mode import strict_mode as strict_mode
from torch._higher_order_ops.switch import switch as switch
from torch._higher_order_ops.torchbind import call_torchbind as call_torchbind
from torch._higher_order_ops.while_loop import (
    while_loop as while_loop,
    while_loop_stack_output_op as while_loop_stack_output,
)
from torch._higher_order_ops.wrap import (
    dynamo_bypassing_wrapper as dynamo_bypassing_wrapper,
    inductor_compiled_code as inductor_compiled_code,
    tag_activation_checkpoint as tag_activation_checkpoint,
    wrap_activation_checkpoint as wrap_activation_checkpoint,
    wrap_with_autocast as wrap_with_autocast,
    wrap_with_set_grad_enabled as wrap_with_set_grad_enabled,
)
__all__ = [
    'cond',
    'switch',
    'while_loop',
    'invoke_subgraph',
    'scan',
    'map',
    'flex_attention',
    'flex_attention_backward',
    'hints_wrapper',
    'BaseHOP',
    'flat_apply',
    'foreach_map',
    '_foreach_map',
    'flex_gemm',
    'with_effects',
    'tag_activation_checkpoint',
    'auto_functionalized',
    'auto_functionalized_v2',
    'associative_scan',
    'out_dtype',
    'executorch_call_delegate',
    'call_torchbind',
    'run_const_graph',
    'InvokeQuant',
    'invoke_leaf_function',
    'invoke_quant',
    'invoke_quant_packed',
    'wrap_with_set_grad_enabled',
    'wrap_with_autocast',
    'wrap_activation_checkpoint',
    'dynamo_bypassing_wrapper',
    'strict_mode',
    'aoti_call_delegate',
    'while_loop_stack_output',
    'local_map_hop',
    'print',
    'inductor_compiled_code',
    'inline_asm_elementwise',
    'register_hook',
]
