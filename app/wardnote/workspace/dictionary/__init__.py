"""The ward's own terms: what reviewers taught, and what annotators made of it."""
