from django.urls import include, path

from campaigns.views import (
    chronicle,
    departure,
    develop,
    exporting,
    founding,
    front,
    gear,
    importing,
    own_cards,
    sheet,
    suggest,
    survivors,
    timeline,
)

settlement_pages = [
    path("", front.front, name="front"),
    path("timeline/", timeline.timeline_page, name="timeline"),
    path("sheet/", sheet.sheet, name="sheet"),
    path("sheet/expansions/", sheet.expansions, name="sets"),
    path("sheet/paper/", founding.paper, name="paper"),
    path("reference/", sheet.reference, name="reference"),
    path("survivors/", survivors.roster, name="roster"),
    path("survivors/add/", survivors.newcomers, name="newcomers"),
    path("survivors/family/", chronicle.family, name="family"),
    path("survivors/<slug:key>/", survivors.survivor_sheet, name="survivor"),
    path("survivors/<slug:key>/grid/", gear.grid_page, name="grid"),
    path("storage/", gear.storage_page, name="storage"),
    path("calcification/", gear.calcification_page, name="calcification"),
    path("develop/", develop.develop, name="develop"),
    path("develop/endeavor/", develop.endeavor, name="endeavor"),
    path("crafting/", develop.crafting_page, name="crafting"),
    path("crafting/make/", develop.make, name="make"),
    path("departure/", departure.departure, name="departure"),
    path("chronicle/", chronicle.chronicle_page, name="chronicle"),
    path("own-cards/", own_cards.own_cards, name="own_cards"),
    path("files/", exporting.files, name="files"),
    path("files/campaign.json", exporting.campaign_file, name="export"),
    path("files/roster.csv", exporting.roster_file, name="export_roster"),
    path("files/storage.csv", exporting.storage_file, name="export_storage"),
    path("files/print/", exporting.print_settlement, name="print_settlement"),
    path("files/print/survivors/", exporting.print_survivors, name="print_survivors"),
    path("suggest/", suggest.suggest, name="suggest"),
]

urlpatterns = [
    path("import/", importing.import_page, name="import"),
    path("settlements/new/", founding.found, name="found"),
    path("settlements/<int:pk>/", include(settlement_pages)),
    path("shared/<slug:token>/", timeline.shared, name="shared"),
]
