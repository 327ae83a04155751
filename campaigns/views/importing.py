"""Choose a file, see what it holds, and import some of it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaigns.exchange import encodings, importers, limits, preview
from campaigns.language.words import listed
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Member, Role
from campaigns.ledger.receipts import once
from campaigns.ledger.registry import perform
from campaigns.models import Settlement


class UploadForm(forms.Form):
    file = forms.FileField(label="A file", required=False, allow_empty_file=True)
    text = forms.CharField(
        label="Or paste a roster, with its header row",
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 4, "placeholder": "Name, Sex, Hunt XP\nAda, F, 3"}),
    )
    encoding = forms.ChoiceField(
        label="The file’s encoding", required=False, choices={"": "Detect it", **encodings.NAMES}
    )


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            if "ticket" in request.POST and "again" not in request.POST:
                return once(request, lambda: _keep(request))
            return _read(request, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, f"{refusal} Nothing was imported.")
    return render(request, "exchange/import.html", {"form": form})


def _playable(user: Any) -> list[Settlement]:
    theirs = Member.objects.filter(user=user).exclude(role=Role.VIEWER).values("ledger")
    return list(Settlement.seen_by(user).filter(pk__in=theirs))


def _read(request: HttpRequest, file: Any, text: str, encoding: str) -> HttpResponse:
    if "again" in request.POST:
        upload = preview.upload_of(request.POST.get("ticket", ""), request.user)
    elif file:
        limits.check_size(file.size)
        upload = preview.Upload(file.read(), file.name)
    elif text.strip():
        return _preview(request, importers.read(text.encode(), encoding="utf-8"), None)
    else:
        raise Refused("Choose a file, or paste a roster.")
    found = importers.read(*upload, encoding)
    return _preview(request, found, upload if preview.can_be_read_again(found) else None, is_file=True)


def _preview(
    request: HttpRequest, found: importers.Found, upload: preview.Upload | None, *, is_file: bool = False
) -> HttpResponse:
    glances = [preview.glance(candidate, request.user) for candidate in found.settlements]
    if all(each.refusal for each in glances):
        raise Refused(glances[0].refusal)
    is_roster = found.source == importers.ROSTER
    destinations = _playable(request.user) if is_roster else []
    context = {
        "source": found.source,
        "glances": glances,
        "is_roster": is_roster,
        "destinations": destinations,
        "namesakes": preview.namesakes(found, destinations) if destinations else {},
        "encoding": encodings.name_of(found.encoding) if is_file and found.encoding else "",
        "encodings": encodings.NAMES if upload else {},
        "ticket": preview.put_aside(found, request.user, upload),
    }
    return render(request, "exchange/preview.html", context)


@transaction.atomic
def _keep(request: HttpRequest) -> HttpResponse:
    found, choices = preview.take_back(request.POST["ticket"], request.user), request.POST
    chosen = {index: each for index, each in enumerate(found.settlements) if str(index) in choices.getlist("chosen")}
    if not chosen:
        raise Refused("No settlement was ticked.")
    if choices.get("into"):
        return _add_survivors(
            request, [sheet for each in chosen.values() for sheet in each.document.get("survivors", [])]
        )
    for index, candidate in chosen.items():
        candidate.document |= {key: value for key in ("name", "year") if (value := choices.get(f"{key}-{index}"))}
    settlements = [settlement for settlement, _ in importers.store(list(chosen.values()), request.user)]
    messages.success(request, f"Imported {listed(settlements)}.")
    return redirect(settlements[0] if len(settlements) == 1 else "home")


def _add_survivors(request: HttpRequest, sheets: list[Any]) -> HttpResponse:
    settlement = next((each for each in _playable(request.user) if str(each.pk) == request.POST["into"]), None)
    if settlement is None:
        raise Refused("You do not play in that settlement.")
    outcome = perform(request.user, settlement.pk, "survivor.import", {"survivors": sheets})
    messages.success(request, f"{outcome.entry} History can undo it.")
    return redirect("roster", settlement.pk)
