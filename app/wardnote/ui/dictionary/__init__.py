"""The ward's own terms."""
