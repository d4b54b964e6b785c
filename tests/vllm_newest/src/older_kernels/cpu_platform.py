import sys
import sysconfig
from pathlib import Path
from unittest import mock

import torch
from vllm.platforms.cpu import CpuPlatform

from older_kernels import stand_ins


class OlderKernelsPlatform(CpuPlatform):
    @classmethod
    def import_kernels(cls):
        older = Path(sys.prefix).with_name("vllm")
        packages = Path(sysconfig.get_path("platlib", vars={"platbase": older}))
        name = "_C_AVX512" if torch.cpu._is_avx512_supported() else "_C_AVX2"
        if torch.cpu._is_avx512_bf16_supported():
            name = "_C"
        torch.ops.load_library(packages / "vllm" / f"{name}.abi3.so")
        for name, function in vars(stand_ins).items():
            if "cpu" in name:
                setattr(torch.ops._C, name, function)

    @classmethod
    def uses_standalone_cpu_model_runner(cls):
        """The other runner needs Triton's CPU build, which is not published."""
        return True

    @classmethod
    def check_and_update_config(cls, vllm_config):
        with mock.patch("vllm.triton_utils.HAS_TRITON", True):  # It is demanded on x86.
            super().check_and_update_config(vllm_config)
