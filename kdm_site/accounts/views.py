from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.html import format_html

from campaigns.ledger import deleting, joining
from campaigns.ledger.models import Invitation
from kdm_site.accounts.forms import TAKEN, EmailForm, PasswordAgainForm, SignUpForm


def what_is_offered(request: HttpRequest) -> dict[str, Any]:
    """A context processor for what the host has switched on."""
    return {"sign_up": settings.SIGN_UP, "sends_email": bool(settings.EMAIL_HOST)}


def _sign_up(request: HttpRequest, form: SignUpForm, *, invited: bool = False) -> bool:
    is_allowed = settings.SIGN_UP == "open" or (invited and settings.SIGN_UP == "invited")
    if not is_allowed or not form.is_valid():
        return False
    try:
        user = form.save()
    except IntegrityError:  # a second tap on the button, while the first was hashing the password
        form.add_error("username", TAKEN)
        return False
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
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
    if request.method == "POST" and (request.user.is_authenticated or _sign_up(request, form, invited=True)):
        joining.accept(invitation, request.user)
    if invitation.ledger.members.filter(user=request.user.pk or 0).exists():
        return redirect(subject)
    return render(request, "accounts/join.html", {"form": form, "invitation": invitation, "group": subject})


class _SaysPasswordChanged(SuccessMessageMixin[Any]):
    request: HttpRequest

    def get_success_message(self, cleaned_data: dict[str, str]) -> str:
        """A new password does not end API tokens, which someone who is locking a stranger out needs to know."""
        user: Any = self.request.user
        changed = "Your password is changed, and your other devices are signed out."
        if not (count := user.api_tokens.count()):
            return changed
        tokens = "API token still works" if count == 1 else f"{count} API tokens still work"
        return format_html(
            '{} Your {}: <a href="{}">revoke any that you do not need</a>.', changed, tokens, reverse("tokens")
        )


class ChangePassword(_SaysPasswordChanged, auth.PasswordChangeView):
    pass


class ResetPassword(_SaysPasswordChanged, auth.PasswordResetConfirmView):
    pass


@login_required
def email(request: HttpRequest) -> HttpResponse:
    user: Any = request.user
    form = EmailForm(user, request.POST or None, initial={"email": user.email})
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, "Your e-mail address is saved." if user.email else "Your e-mail address is removed.")
        return redirect("home")
    return render(request, "accounts/email.html", {"form": form})


@login_required
def close_account(request: HttpRequest) -> HttpResponse:
    form = PasswordAgainForm(request.user, request.POST or None)
    if form.is_valid():
        deleting.close_account(request.user)
        logout(request)
        messages.success(request, "Your account is deleted.")
        return redirect("home")
    return render(request, "accounts/close.html", {"form": form, "bequests": deleting.bequests(request.user)})
