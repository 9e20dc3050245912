"""Exit statuses beyond 0, 1 and 2."""

INTERRUPTED = 130
