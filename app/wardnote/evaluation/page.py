"""A report as one HTML file that loads nothing and runs no script."""

from base64 import b64encode
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from wardnote.evaluation import tables
from wardnote.evaluation.plots import plots
from wardnote.evaluation.report import Report
from wardnote.evaluation.statistics import RESAMPLES


def as_html(report: Report, title: str) -> str:
    source = (files("wardnote.resources") / "report" / "report.html").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(source).render(
        title=title,
        report=report,
        about=tables.about(report),
        scores=tables.scores(report),
        details=list(tables.details(report)),
        tests=list(tables.tests(report)),
        plots=[(name, b64encode(svg.encode()).decode()) for name, svg in plots(report)],
        resamples=RESAMPLES,
    )
