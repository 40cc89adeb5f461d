"""What each subscriber is sent, and the queue that it waits in."""
