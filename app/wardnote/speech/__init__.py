"""Speech to timed text, and the models that do it."""

# The most audio that one call of `Recogniser.hear` looks at.
LOOKAHEAD_S = 60
