import numpy as np
import pytest

from wardnote.audio.flac import from_flac, to_flac


@pytest.mark.parametrize("length", [0, 1, 16_000])
def test_samples_come_back_within_sixteen_bits(length: int) -> None:
    samples = np.random.default_rng(0).uniform(-1, 1, length).astype(np.float32)
    restored = from_flac(to_flac(samples))
    assert restored.dtype == np.float32
    np.testing.assert_allclose(restored, samples, atol=2**-14)


def test_an_overload_is_clipped_and_does_not_wrap_round() -> None:
    np.testing.assert_allclose(from_flac(to_flac(np.array([1.5, -1.5], np.float32))), [1, -1], atol=2**-14)
