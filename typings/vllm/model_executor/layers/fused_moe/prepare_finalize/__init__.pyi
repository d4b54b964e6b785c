# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.fused_moe.prepare_finalize import (
    alltoall_batched as alltoall_batched,
    batched as batched,
    naive_dp_ep as naive_dp_ep,
    no_dp_ep as no_dp_ep,
)
from vllm.model_executor.layers.fused_moe.prepare_finalize.alltoall_batched import (
    AllToAllBatchedPrepareAndFinalize as AllToAllBatchedPrepareAndFinalize,
)
from vllm.model_executor.layers.fused_moe.prepare_finalize.batched import (
    BatchedPrepareAndFinalize as BatchedPrepareAndFinalize,
)
from vllm.model_executor.layers.fused_moe.prepare_finalize.naive_dp_ep import (
    MoEPrepareAndFinalizeNaiveDPEPModular as MoEPrepareAndFinalizeNaiveDPEPModular,
    MoEPrepareAndFinalizeNaiveDPEPMonolithic as MoEPrepareAndFinalizeNaiveDPEPMonolithic,
    make_moe_prepare_and_finalize_naive_dp_ep as make_moe_prepare_and_finalize_naive_dp_ep,
)
from vllm.model_executor.layers.fused_moe.prepare_finalize.no_dp_ep import (
    MoEPrepareAndFinalizeNoDPEPModular as MoEPrepareAndFinalizeNoDPEPModular,
    MoEPrepareAndFinalizeNoDPEPMonolithic as MoEPrepareAndFinalizeNoDPEPMonolithic,
    make_moe_prepare_and_finalize_no_dp_ep as make_moe_prepare_and_finalize_no_dp_ep,
)
__all__ = [
    'BatchedPrepareAndFinalize',
    'AllToAllBatchedPrepareAndFinalize',
    'MoEPrepareAndFinalizeNaiveDPEPMonolithic',
    'MoEPrepareAndFinalizeNaiveDPEPModular',
    'make_moe_prepare_and_finalize_naive_dp_ep',
    'MoEPrepareAndFinalizeNoDPEPMonolithic',
    'MoEPrepareAndFinalizeNoDPEPModular',
    'make_moe_prepare_and_finalize_no_dp_ep',
]
