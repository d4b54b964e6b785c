# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.utils._pytree
from builtins import zip as _builtins_zip
from functools import partial
from typing import Any
import torch
import torch.utils._pytree as pytree
from torch import Tensor
from torch._functorch._aot_autograd.descriptors import AOTInput
from torch._functorch._aot_autograd.schemas import AOTConfig, GraphSignature, ViewAndMutationMeta
zip: partial[_builtins_zip[Any]]
def remove_dupe_metadata(
    m: ViewAndMutationMeta,
    keep_arg_mask: list[bool],
    add_dupe_map: list[int],
) -> ViewAndMutationMeta: ...
def create_synthetic_base_metadata(
    m: ViewAndMutationMeta,
    synthetic_base_info: list[int | tuple[int, torch.Tensor]],
    outer_args: list[Any],
    inner_args: list[Any],
    inner_args_desc: list[AOTInput],
) -> tuple[ViewAndMutationMeta, list[int]]: ...
def compute_overlapping_inputs(
    aot_config: AOTConfig,
    fwd_inputs: list[Any],
    aliased_input_indices: list[int],
) -> set[int]: ...
def _graph_input_names(gm: torch.fx.GraphModule) -> list[str]: ...
def _graph_output_names(gm: torch.fx.GraphModule) -> list[Any]: ...
def create_graph_signature(
    fx_g: torch.fx.GraphModule,
    fw_metadata: ViewAndMutationMeta,
    in_spec: pytree.TreeSpec,
    out_spec: pytree.TreeSpec,
    *,
    user_args_flat: list[Tensor],
    params_and_buffers_flat: list[Tensor],
    param_names: list[str],
    buffer_names: list[str],
    trace_joint: bool,
    num_user_fw_outs: int | None,
    loss_index: int | None,
) -> GraphSignature: ...
