"""Batch jobs on a real Ray cluster, on loopback."""
