# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm import envs as envs
from packaging import version as version  # type: ignore[attr-defined, import-not-found, import-untyped]
from modelscope.utils.hf_util import patch_hub as patch_hub  # type: ignore[attr-defined, import-not-found, import-untyped]
err: Any
