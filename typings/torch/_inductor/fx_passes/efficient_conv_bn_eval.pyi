# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.nn
import torch.nn.modules
import torch.nn.modules.batchnorm
import torch.nn.modules.conv
from inspect import Signature
from typing import Any
_any_value: Any
import torch
import torch.nn as nn
from torch._inductor.pattern_matcher import Match, register_graph_pattern
from torch._inductor.fx_passes.pre_grad import efficient_conv_bn_eval_pass
_BATCH_NORM_SIGNATURE: Signature
def efficient_conv_bn_eval(
    bn: nn.modules.batchnorm._BatchNorm,
    conv: nn.modules.conv._ConvNd,
    x: torch.Tensor,
) -> Any: ...
def efficient_conv_bn_eval_decomposed(
    bn_weight: Any,
    bn_bias: Any,
    bn_running_mean: Any,
    bn_running_var: Any,
    bn_eps: Any,
    conv: torch._ops.OpOverload,
    conv_weight: Any,
    conv_bias: Any,
    x: Any,
    conv_remaining_args: Any,
) -> Any: ...
@register_graph_pattern(_any_value, pass_dict=efficient_conv_bn_eval_pass, extra_check=_any_value)
def efficient_conv_bn_eval_graph_transform_inlined(
    match: Match,
    *args: Any,
    **kwargs: Any,
) -> None: ...
@register_graph_pattern(_any_value, pass_dict=efficient_conv_bn_eval_pass, extra_check=_any_value)
def efficient_conv_bn_eval_graph_transform_decomposed(
    match: Match,
    *args: Any,
    **kwargs: Any,
) -> None: ...
@register_graph_pattern(_any_value, pass_dict=efficient_conv_bn_eval_pass, extra_check=_any_value)
def efficient_conv_bn_eval_graph_transform(match: Match, *args: Any, **kwargs: Any) -> None: ...
