# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.eplb.policy import abstract as abstract, default as default
from vllm.config.parallel import EPLBPolicyOption as EPLBPolicyOption
from vllm.distributed.eplb.policy.abstract import (
    AbstractEplbPolicy as AbstractEplbPolicy,
    EplbStats as EplbStats,
)
from vllm.distributed.eplb.policy.default import DefaultEplbPolicy as DefaultEplbPolicy
EPLB_POLICIES: dict[str, type[DefaultEplbPolicy]]
__all__ = ['AbstractEplbPolicy', 'EplbStats', 'DefaultEplbPolicy', 'EPLB_POLICIES']
