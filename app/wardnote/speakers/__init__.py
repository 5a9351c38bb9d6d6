"""Who spoke when, and in what role."""
