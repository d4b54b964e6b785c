"""Show replies, models and progress in notebooks and terminals. Text stays text."""
