from django.contrib import admin
from django.urls import include, path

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
    path("admin/", admin.site.urls),
]
