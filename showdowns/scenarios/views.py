"""The list of stand-alone scenarios, and the pages that each of them has."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.actions import action, tell
from campaigns.ledger.receipts import once
from showdowns.models import Game, Rulebook, Scenario
from showdowns.scenarios import files
from showdowns.scenarios.aya import views as aya
from showdowns.scenarios.damsel import views as damsel
from showdowns.scenarios.damsel.rules import Battle
from showdowns.scenarios.maladum import views as maladum
from showdowns.scenarios.maladum.rules import Encounter
from showdowns.scenarios.maladum.rules.example import example
from showdowns.scenarios.play import numbered_name

PAGES = {"aya": aya.page, "damsel": damsel.page, "maladum": maladum.page}


class NewScenario(forms.Form):
    rulebook = forms.ChoiceField(choices=Rulebook)
    example = forms.BooleanField(required=False)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def scenarios(request: HttpRequest) -> HttpResponse:
    form = NewScenario(request.POST or None)
    if form.is_valid():
        rulebook, with_example = Rulebook(form.cleaned_data["rulebook"]), form.cleaned_data["example"]
        return once(request, lambda: redirect(open_table(request.user, rulebook, with_example)))
    context = {"scenarios": Scenario.seen_by(request.user), "deleted": Scenario.deleted_for(request.user), "form": form}
    return render(request, "scenarios/list.html", context, status=400 if form.errors else 200)


@transaction.atomic
def open_table(owner: Any, rulebook: Rulebook, with_example: bool = False) -> Scenario:
    ledger = Scenario.open_ledger(owner)
    name = numbered_name(str(rulebook.label), Scenario.seen_by(owner).values_list("name", flat=True))
    with action(ledger.pk, owner, undoable=False):
        tell(f"Opened a table for {rulebook.label}.")
        if rulebook == Rulebook.DAMSEL:
            Game.begin(rulebook, Battle())
        elif rulebook == Rulebook.MALADUM:
            Game.begin(rulebook, example() if with_example else Encounter())
        return Scenario.objects.create(ledger=ledger, name=name, rulebook=rulebook)


@require_safe
def table(request: HttpRequest, pk: int) -> HttpResponse:
    scenario = open_subject(request, Scenario, pk)
    return PAGES[scenario.rulebook](request, scenario)


@require_safe
def rules(request: HttpRequest, pk: int) -> HttpResponse:
    scenario = open_subject(request, Scenario, pk)
    return live_page(request, scenario, "scenarios/rules.html", rules=f"scenarios/{scenario.rulebook}/rules.html")


@require_safe
def file(request: HttpRequest, pk: int) -> HttpResponse:
    scenario = open_subject(request, Scenario, pk)
    name = f"{slugify(scenario.name, allow_unicode=True) or 'scenario'}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name), "Cache-Control": "no-store"}
    return JsonResponse(files.dump(scenario), headers=headers, json_dumps_params={"ensure_ascii": False})
