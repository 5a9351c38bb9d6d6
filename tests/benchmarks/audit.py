"""How long the audit screen waits with a million rows, and how long it keeps the database from a nurse.

python tests/benchmarks/audit.py
"""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

from wardnote.store.audit import Wanted
from wardnote.workspace.people.accounts import create_workspace

ROWS, START = 1_000_000, datetime(2020, 1, 1, tzinfo=UTC)
DEEDS = "created", "viewed", "decided", "decided", "edited", "played", "signed", "copied"
FILTERS = {
    "no filter": Wanted(),
    "a note": Wanted(note_id=77),
    "a patient": Wanted(patient_identifier="SAMPLE-1"),
    "a common action": Wanted(deeds=("created", "decided", "edited", "signed")),
    "a rare action": Wanted(deeds=("erased note", "held")),
    "a person with no rows": Wanted(account_id=99),
    "the first day": Wanted(since=START, until=START + timedelta(1)),
}


def rows():
    for n in range(ROWS):
        at = (START + timedelta(minutes=n)).isoformat(timespec="milliseconds")
        yield at, DEEDS[n % len(DEEDS)], n // len(DEEDS), n // 500, "0" * 64


def main():
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as thread:
        workspace = create_workspace(Path(folder), "Benchmark", "long enough", "en")[0]
        workspace.patients.ensure("Sample patient", "SAMPLE-1")
        workspace.station.store.audit._db.run_many(
            "INSERT INTO audit VALUES (NULL, ?, 1, ?, ?, ?, '', ?)", rows()
        )
        for name, wanted in FILTERS.items():
            started, longest = time.perf_counter(), 0
            reading = thread.submit(workspace.audit.events, wanted, 201)
            while not reading.done():
                asked = time.perf_counter()
                workspace.may("nurse")
                longest = max(longest, time.perf_counter() - asked)
                time.sleep(0.002)
            took, found = time.perf_counter() - started, len(reading.result())
            print(f"{name}: {found} rows, {1000 * took:.0f} ms; others waited {1000 * longest:.0f} ms")
        workspace.close()


if __name__ == "__main__":
    main()
