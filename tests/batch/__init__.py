"""Batch jobs. The scripted server makes their faults, and real engines do the rest."""
