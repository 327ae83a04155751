from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.api.models import Token


class TokenForm(forms.Form):
    name = forms.CharField(label="What is it for?", max_length=100)
    access = forms.ChoiceField(
        choices={"play": "Read and play", "read": "Only read"}, initial="play", widget=forms.RadioSelect
    )


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def tokens(request: HttpRequest) -> HttpResponse:
    user: Any = request.user
    form, secret = TokenForm(request.POST or None), ""
    if form.is_valid():
        secret = Token.issue(user, form.cleaned_data["name"], read_only=form.cleaned_data["access"] == "read")
        form = TokenForm()
    return render(request, "exchange/tokens.html", {"form": form, "secret": secret, "tokens": user.api_tokens.all()})


@login_required
@require_POST
def revoke(request: HttpRequest, token: int) -> HttpResponse:
    user: Any = request.user
    user.api_tokens.filter(pk=token).delete()
    return redirect("tokens")
