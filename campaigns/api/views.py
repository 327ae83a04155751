from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.api.models import Token
from campaigns.ledger.receipts import once

MADE_ALREADY = "That token has been made, and is shown only once. If you did not copy it, revoke it and make another."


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
    form = TokenForm(request.POST or None)

    def page(**context: Any) -> HttpResponse:
        return render(request, "exchange/tokens.html", {"tokens": user.api_tokens.all(), **context})

    def issue() -> HttpResponse:
        secret = Token.issue(user, form.cleaned_data["name"], read_only=form.cleaned_data["access"] == "read")
        return page(form=TokenForm(), secret=secret)

    return once(request, issue, MADE_ALREADY) if form.is_valid() else page(form=form)


@login_required
@require_POST
def revoke(request: HttpRequest, token: int) -> HttpResponse:
    user: Any = request.user
    user.api_tokens.filter(pk=token).delete()
    return redirect("tokens")
