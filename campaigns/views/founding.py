from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.views.decorators.http import require_safe
from pydantic import TypeAdapter, ValidationError

from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.receipts import once
from campaigns.ledger.values import Line, explain
from campaigns.ledger.views import number_in
from campaigns.models import CardSet, Edition, Settlement
from campaigns.models.catalogue import shared
from campaigns.rules import founding, milestones


class OneExplained(forms.RadioSelect):
    layout = "explained"


class SeveralExplained(forms.CheckboxSelectMultiple):
    layout = "explained"


def _campaigns(*, variants: bool = False) -> list[tuple[str, str]]:
    cards = shared().campaigns.on_offer(variants=variants)
    return [(it.name, format_html("{}<small>{}</small>", it, it.planned.not_automated or "")) for it in cards]


class FoundingForm(forms.Form):
    name = forms.CharField(max_length=100, required=False, help_text="You can name it later, as the story does.")
    edition = forms.ChoiceField(choices=Edition.choices, initial=Edition.V1_5, help_text="It is printed on the box.")
    campaign = forms.ChoiceField(
        choices=_campaigns, initial=lambda: founding.campaign_name(""), required=False, widget=OneExplained
    )
    variants = forms.MultipleChoiceField(
        choices=lambda: _campaigns(variants=True), required=False, widget=SeveralExplained
    )
    boxes = forms.ModelMultipleChoiceField(
        CardSet.objects.filter(retired=False).exclude(handle=CardSet.CORE),
        label="Expansions",
        to_field_name="handle",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def clean_name(self) -> str:
        try:
            return str(TypeAdapter(Line).validate_python(self.cleaned_data["name"]))
        except ValidationError as error:
            raise forms.ValidationError(f"The name {explain(error)}") from None


@login_required
def found(request: HttpRequest) -> HttpResponse:
    from_paper = "paper" in request.GET
    form = FoundingForm(request.POST or None)

    def light_the_lantern() -> HttpResponse:
        settlement = founding.found(request.user, **form.cleaned_data, from_paper=from_paper)
        return redirect("paper" if from_paper else "front", settlement.pk)

    if form.is_valid():
        return once(request, light_the_lantern)
    return render(request, "campaigns/found.html", {"form": form, "from_paper": from_paper})


@require_safe
def paper(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    year = number_in(request, "year")
    year = settlement.year if year is None else year
    entries = list(settlement.timeline.all())
    events = [event for event in settlement.catalogue.events_in_play() if event.ask_on_paper]
    titles = [f"{event} {rank}" if rank else event.name for event in events for rank in event.rank_numbers]
    asked = {event.name for event in events}
    behind = {str(entry) for entry in entries if entry.done or entry.year < year}
    return live_page(
        request,
        settlement,
        "campaigns/paper.html",
        year=year,
        past=[entry for entry in entries if entry.year <= year and entry.name not in asked],
        story=[(title, title in behind) for title in titles],
        milestones=settlement.plan.milestones,
        reached=milestones.reached(settlement),
    )
