"""A note as text for other programs."""
