from django.urls import path

from showdowns.scenarios import views as scenarios
from showdowns.scenarios.aya import views as aya
from showdowns.views import pages, results, screen

urlpatterns = [
    path("settlements/<int:pk>/showdowns/", pages.showdowns, name="showdowns"),
    path("settlements/<int:pk>/showdowns/record/", results.record, name="record"),
    path("settlements/<int:pk>/showdowns/<int:number>/", pages.showdown, name="showdown"),
    path("settlements/<int:pk>/showdowns/<int:number>/log/", pages.log, name="showdown-log"),
    path("settlements/<int:pk>/screen/", screen.screen, name="screen"),
    path("scenarios/", scenarios.scenarios, name="scenarios"),
    path("scenarios/<int:pk>/play/", scenarios.table, name="scenario"),
    path("scenarios/<int:pk>/rules/", scenarios.rules, name="scenario_rules"),
    path("scenarios/<int:pk>/export/", scenarios.file, name="scenario_file"),
    path("settlements/<int:pk>/aya/", aya.in_settlement, name="aya"),
]
