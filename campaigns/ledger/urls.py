from django.urls import path

from campaigns.ledger import views

urlpatterns = [
    path("do/<str:name>", views.do, name="do"),
    path("history/", views.history, name="history"),
    path("members/", views.members, name="members"),
]
