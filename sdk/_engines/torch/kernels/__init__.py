"""Triton kernels, for CUDA. Import them only where a failure is caught."""

import os

os.environ.setdefault("TRITON_DEFAULT_FP_FUSION", "1")  # Triton 3.10 turns it off unless asked.
