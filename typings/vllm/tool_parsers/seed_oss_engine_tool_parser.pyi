# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.parser.engine.registered_adapters import SeedOssParserToolAdapter
class SeedOssEngineToolParser(SeedOssParserToolAdapter):  # type: ignore[valid-type]
    structural_tag_model: None = ...
