# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.beam.amd import dflash2 as dflash2, model as model
from vllm.models.beam.amd.dflash2 import DFlash2BeamForCausalLM as DFlash2BeamForCausalLM
from vllm.models.beam.amd.model import BeamForCausalLM as BeamForCausalLM
__all__ = ['BeamForCausalLM', 'DFlash2BeamForCausalLM']
