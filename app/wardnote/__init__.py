"""Offline clinical dictation that restores medical terms, with a person in the loop."""

import os

# These libraries report usage, or fetch files, unless told otherwise before they are imported.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    PYANNOTE_METRICS_ENABLED="false",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_OFFLINE="1",
)
