"""The caller outlives its engine, and no engine outlives its caller."""
