# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.fx_passes.auto_chunker import (
    applier as applier,
    common as common,
    core as core,
    propagator as propagator,
    utils as utils,
)
from logging import Logger
from torch._ops import _OpNamespace
import torch as torch
from torch._dynamo.utils import detect_fake_mode as detect_fake_mode
from torch._inductor import config as config, metrics as metrics
from torch._inductor.utils import cache_on_self as cache_on_self
from torch.fx import GraphModule as GraphModule
from torch.fx.passes.fake_tensor_prop import FakeTensorProp as FakeTensorProp
from torch.utils import _pytree as _pytree
from torch.utils._ordered_set import OrderedSet as OrderedSet
from torch._inductor.fx_passes.auto_chunker.applier import ChunkingApplier as ChunkingApplier
from torch._inductor.fx_passes.auto_chunker.common import CantChunk as CantChunk
from torch._inductor.fx_passes.auto_chunker.core import find_amplifier_node as find_amplifier_node
from torch._inductor.fx_passes.auto_chunker.propagator import propagate as propagate
from torch._inductor.fx_passes.auto_chunker.utils import (
    get_tangent_nodes as get_tangent_nodes,
    tangent_has_chunking_meta as tangent_has_chunking_meta,
)
aten: _OpNamespace
prims: _OpNamespace
log: Logger
def decide_num_chunks(gm: GraphModule) -> int: ...
def chunk(gm: GraphModule) -> GraphModule: ...
