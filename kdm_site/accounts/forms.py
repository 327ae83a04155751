from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm, UsernameField

from kdm_site.accounts.models import User

TAKEN = "That name is taken."


class SignInForm(AuthenticationForm):
    username = UsernameField(label="Your name", widget=forms.TextInput(attrs={"autofocus": True}))


class SignUpForm(forms.ModelForm[User]):
    """A name and a password, and nothing else: friends fill it in at the table."""

    password = forms.CharField(
        max_length=200,
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
        help_text="At least 8 characters.",
    )

    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": UsernameField}  # normalises the name, and only then measures it
        labels = {"username": "Your name"}
        help_texts = {"username": "One word. Your group sees it in the history."}
        widgets = {"username": forms.TextInput(attrs={"autocomplete": "username"})}

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.named(username).exists():
            raise forms.ValidationError(TAKEN)
        return username

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password)
        return password

    def save(self, *args: Any, **kwargs: Any) -> User:
        self.instance.set_password(self.cleaned_data["password"])
        return super().save(*args, **kwargs)


class PasswordAgainForm(forms.Form):
    """For changes that a borrowed phone must not be able to make."""

    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"})
    )

    def __init__(self, user: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


class EmailForm(PasswordAgainForm):
    email = forms.EmailField(
        label="E-mail address", max_length=254, required=False, help_text="It is used only to reset your password."
    )
    field_order = ["email", "password"]
