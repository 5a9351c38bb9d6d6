"""What a comparison of stages found. Rates are fractions, and a metric with nothing to count is absent."""

from msgspec import Struct

Interval = tuple[float, float] | None


class Rate(Struct, frozen=True):
    value: float
    count: float
    total: float
    interval: Interval = None


class StepCount(Struct, frozen=True):
    made: int
    # How many wrote words that the reference has.
    in_reference: int


class StageResult(Struct, frozen=True, tag="stage", tag_field="kind"):
    stage: str
    # By the keys of `scores.METRICS`.
    metrics: dict[str, Rate]
    # By column, then by its value, then by metric.
    groups: dict[str, dict[str, dict[str, Rate]]]
    substitutions: dict[str, StepCount]
    unparseable_replies: int
    real_time_factor: float | None


class Test(Struct, frozen=True):
    p: float
    holm: float
    benjamini_hochberg: float


class Comparison(Struct, frozen=True, tag="comparison", tag_field="kind"):
    metric: str
    before: str
    after: str
    # After less before, over all rows together.
    difference: float
    interval: Interval
    pairs: int
    wilcoxon: Test | None
    t_test: Test | None
    cohen_dz: float | None
    rank_biserial: float | None


class Summary(Struct, frozen=True, tag="summary", tag_field="kind"):
    language: str
    rows: int
    # What is paired and resampled: "row" or "note".
    unit: str
    units: int
    terms_from: str
    seen_means: str
    # Rows and stages that were left out because something went wrong.
    problems: list[str]
    notices: list[str]


class Piece(Struct, frozen=True):
    """A stretch of a diff. Its two sides are equal where the words are right."""

    said: str
    heard: str


class Example(Struct, frozen=True):
    id: str
    words: int
    # By stage.
    errors: dict[str, int]
    diffs: dict[str, list[Piece]]


class Report(Struct, frozen=True):
    summary: Summary
    # By label, in order.
    stages: dict[str, StageResult]
    comparisons: list[Comparison]
    # The rows with the most errors in the last stage, and those to which it added most since the first.
    worst: list[Example]
    harmed: list[Example]
