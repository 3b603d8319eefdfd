"""What the command exits with, when not with 0."""

FAILED, MISUSED, INTERRUPTED = 1, 2, 130
