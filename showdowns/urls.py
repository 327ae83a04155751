from django.urls import path

from showdowns.views import pages

urlpatterns = [
    path("settlements/<int:pk>/showdowns/", pages.showdowns, name="showdowns"),
    path("settlements/<int:pk>/showdowns/<int:number>/", pages.showdown, name="showdown"),
    path("settlements/<int:pk>/showdowns/<int:number>/log/", pages.log, name="showdown-log"),
]
