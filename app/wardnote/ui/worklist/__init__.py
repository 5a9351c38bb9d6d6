"""The notes to review, and the signed ones."""
