"""The map editor for Aya's den."""

import json

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest

from campaigns.admin.merging import Merging
from showdowns.engine.board.geometry import BOARD
from showdowns.models import DenMap
from showdowns.scenarios.aya.rules.den import LEGEND
from showdowns.scenarios.aya.rules.players import careful, straight, wins

TRIAL_GAMES = 100


class MapEditor(forms.Textarea):
    """The layout as JSON, which the script shows as a board to draw on."""

    class Media:
        css = {"all": ["css/den-editor.css"]}
        js = ["js/den-editor.js"]

    def __init__(self) -> None:
        legend = {name: [kind.width, kind.height] for name, kind in LEGEND.items()}
        editor = {"columns": BOARD.width, "rows": BOARD.height, "legend": legend}
        super().__init__({"data-den-editor": json.dumps(editor), "rows": 4})


class DenMapAdmin(Merging, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "antelope_movement"]
    search_fields = ["name"]
    formfield_overrides = {models.JSONField: {"widget": MapEditor}}
    actions = ["measure"]
    save_as = True
    for_card_editors = True

    @admin.action(description="Measure how hard the selected maps are")
    def measure(self, request: HttpRequest, maps: models.QuerySet[DenMap]) -> None:
        for den in (each.den for each in maps):
            with_care, in_haste = (wins(den, player, TRIAL_GAMES) for player in (careful, straight))
            self.message_user(
                request,
                f"{den.name}: of {TRIAL_GAMES} games, a careful scripted player wins {with_care}, "
                f"and one who runs straight there and back wins {in_haste}.",
            )
