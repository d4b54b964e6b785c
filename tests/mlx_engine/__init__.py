"""The MLX engine, in this process."""
