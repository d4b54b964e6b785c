# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from functools import lru_cache
from typing import Any
import torch
from torch._inductor.choices import InductorChoices
from torch._inductor.kernel_template_choice import KernelTemplateChoice
log: Logger
from collections.abc import Generator
from torch._inductor.codegen.common import KernelTemplate
from torch._inductor.kernel_inputs import KernelInputs
from torch._inductor.select_algorithm import ExternKernelChoice
class LookupTableChoices(InductorChoices):
    def _get_lookup_table(self) -> dict[str, list[dict[str, Any]]]: ...
    @staticmethod
    @lru_cache
    def _get_device_key(device: torch.device) -> str | None: ...
    @staticmethod
    def _generate_kernel_inputs_key(kernel_inputs: KernelInputs) -> str: ...
    def make_lookup_key(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        include_device: bool = False,
    ) -> str | None: ...
    def make_lookup_key_variants(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
    ) -> tuple[str | None, str | None]: ...
    @staticmethod
    def _entry_is_valid(
        cfg: dict[str, Any],
        template_id: str,
        template_hash_map: dict[str, str | None] | None,
    ) -> bool: ...
    def lookup_template_configs(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
        template_uids: list[str],
        template_hash_map: dict[str, str | None] | None = None,
    ) -> dict[str, list[dict[str, Any]]]: ...
    def _finalize_template_configs(
        self,
        template_choices: dict[str, Generator[KernelTemplateChoice, None, None]],
        kernel_inputs: KernelInputs,
        templates: list[KernelTemplate | ExternKernelChoice],
        op_name: str,
        kwarg_overrides: dict[str, dict[str, Any]] | None = None,
    ) -> list[KernelTemplateChoice]: ...
    def _fallback(
        self,
        template_choices: dict[str, Generator[KernelTemplateChoice, None, None]],
        kernel_inputs: KernelInputs,
        templates: list[KernelTemplate | ExternKernelChoice],
        op_name: str,
        kwarg_overrides: dict[str, dict[str, Any]] | None = None,
    ) -> list[KernelTemplateChoice]: ...
    def _create_lookup_choices(
        self,
        lookup_results: dict[str, list[dict[str, Any]]],
        templates: list[KernelTemplate | ExternKernelChoice],
        kernel_inputs: KernelInputs,
        op_name: str,
    ) -> list[KernelTemplateChoice]: ...
