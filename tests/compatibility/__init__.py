"""The two promises: released programs keep working, and what they stored still opens."""
