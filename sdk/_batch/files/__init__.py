"""A batch job from one file to another."""
