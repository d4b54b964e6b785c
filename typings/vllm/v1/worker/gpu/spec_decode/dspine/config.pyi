# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import ClassVar
from vllm.v1.worker.gpu.spec_decode.dflash2.config import DFlash2SpeculatorConfig
class DSpineSpeculatorConfig(DFlash2SpeculatorConfig):
    speculator_class: ClassVar[str] = ...
