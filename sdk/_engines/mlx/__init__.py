"""mlx-lm, on Metal or the CPU."""
