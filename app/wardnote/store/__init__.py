"""The two databases and the key."""
