from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.models import Settlement
from campaigns.rules import chronicle

WIDTH, HEIGHT, MARGIN = 420, 170, 26


@dataclass(frozen=True)
class Chart:
    """Population as a line and each year's deaths as bars, in SVG coordinates."""

    line: str
    bars: str
    years: list[tuple[int, int]]
    levels: list[tuple[int, int]]

    @classmethod
    def of(cls, years: list[chronicle.Year]) -> "Chart":
        top = max(4, *(max(year.population or 0, year.deaths) for year in years))
        top += top % 2

        def x(year: int) -> int:
            return round(MARGIN + 10 + year * (WIDTH - MARGIN - 22) / max(1, len(years) - 1))

        def y(count: int) -> int:
            return round(HEIGHT - MARGIN - count * (HEIGHT - MARGIN - 10) / top)

        return cls(
            line=" ".join(f"{x(year.number)},{y(year.population)}" for year in years if year.population is not None),
            bars="".join(f"M{x(year.number)} {y(0)}V{y(year.deaths)}" for year in years if year.deaths),
            years=[(year.number, x(year.number)) for year in years[:: 1 + len(years) // 12]],
            levels=[(count, y(count)) for count in (0, top // 2, top)],
        )


@require_safe
def chronicle_page(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    years = chronicle.years(settlement)
    dead = settlement.roster.where(alive=False, counts_as_death=True)
    dead = sorted(dead, key=lambda survivor: 1 if survivor.died_year is None else -survivor.died_year)
    undated = sum(survivor.died_year is None for survivor in dead)
    context: dict[str, object] = {"years": years, "chart": Chart.of(years), "dead": dead, "undated": undated}
    context["counted_from"] = next(year.number for year in years if year.population is not None)
    return live_page(request, settlement, "campaigns/chronicle.html", **context)


@require_safe
def family(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    return live_page(request, settlement, "campaigns/family.html", branches=chronicle.family_tree(settlement))
