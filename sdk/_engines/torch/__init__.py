"""torch and transformers, on CUDA, MPS or the CPU."""
