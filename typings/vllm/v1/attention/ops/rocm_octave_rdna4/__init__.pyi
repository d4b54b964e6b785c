# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.attention.ops.rocm_octave_rdna4 import geometry as geometry, tuned as tuned
from vllm.v1.attention.ops.rocm_octave_rdna4.geometry import OctaveGeometry as OctaveGeometry
from vllm.v1.attention.ops.rocm_octave_rdna4.tuned import TunedHipOctave as TunedHipOctave
__all__ = ['OctaveGeometry', 'TunedHipOctave']
