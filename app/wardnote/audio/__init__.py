"""Audio as 16 kHz mono samples: decoding, storing, playing and recording."""
