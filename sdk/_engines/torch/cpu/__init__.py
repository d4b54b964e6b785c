"""Optional accelerators, imported only for a CPU. Without any of them the engine is just slower."""
