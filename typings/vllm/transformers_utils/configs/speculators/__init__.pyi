# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.transformers_utils.configs.speculators import base as base
from vllm.transformers_utils.configs.speculators.base import SpeculatorsConfig as SpeculatorsConfig
__all__ = ['SpeculatorsConfig']
