from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.ledger import joining
from campaigns.ledger.models import Invitation
from kdm_site.accounts.forms import SignUpForm


def _sign_up(request: HttpRequest, form: SignUpForm) -> bool:
    if not form.is_valid():
        return False
    login(request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
    return True


def sign_up(request: HttpRequest) -> HttpResponse:
    form = SignUpForm(request.POST or None)
    if request.user.is_authenticated or _sign_up(request, form):
        return redirect("home")
    return render(request, "accounts/sign_up.html", {"form": form})


def join(request: HttpRequest, token: str) -> HttpResponse:
    """Accept an invitation, making an account on the way if need be."""
    invitation = get_object_or_404(Invitation, token=token, ledger__deleted=None)
    subject = invitation.ledger.load_subject()
    form = SignUpForm(request.POST or None)
    if request.method == "POST" and (request.user.is_authenticated or _sign_up(request, form)):
        joining.accept(invitation, request.user)
    if invitation.ledger.members.filter(user=request.user.pk or 0).exists():
        return redirect(subject)
    return render(request, "accounts/join.html", {"form": form, "invitation": invitation, "group": subject})
