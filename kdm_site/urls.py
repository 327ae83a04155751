from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from campaigns.ledger.views import restore
from kdm_site import views

handler500 = views.server_error

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.healthz, name="healthz"),
    path("", include("kdm_site.accounts.urls")),
    path("deleted/<int:pk>/restore/", restore, name="restore"),
    path("groups/<int:pk>/", include("campaigns.ledger.urls")),
    path("", include("campaigns.urls")),
    path("", include("showdowns.urls")),
    path("", include("campaigns.api.urls")),
    re_path(  # the address that set-ups had up to release 1.1
        r"^admin/showdowns/lair/(?P<rest>[\w/]*)$",
        RedirectView.as_view(url="/admin/showdowns/monstersetup/%(rest)s", query_string=True, permanent=True),
    ),
    path("admin/", admin.site.urls),
]
