"""What a command's exit status means."""

FINE, FINDINGS, FAILED = 0, 1, 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # what a shell reports for those two signals
