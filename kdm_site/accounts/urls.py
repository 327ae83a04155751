from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy

from kdm_site.accounts import views
from kdm_site.accounts.forms import SignInForm

sign_in = auth.LoginView.as_view(template_name="accounts/sign_in.html", authentication_form=SignInForm)
change_password = views.ChangePassword.as_view(template_name="accounts/password.html", success_url=reverse_lazy("home"))
ask_for_reset = auth.PasswordResetView.as_view(
    template_name="accounts/reset.html",
    subject_template_name="accounts/reset_subject.txt",
    email_template_name="accounts/reset_email.txt",
)
reset_sent = auth.PasswordResetDoneView.as_view(template_name="accounts/reset_sent.html")
reset_password = views.ResetPassword.as_view(
    template_name="accounts/reset_confirm.html",
    success_url=reverse_lazy("home"),
    post_reset_login=True,
    post_reset_login_backend="django.contrib.auth.backends.ModelBackend",
)

urlpatterns = [
    path("sign-in/", sign_in, name="login"),
    path("sign-out/", auth.LogoutView.as_view(), name="logout"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("password/", change_password, name="password_change"),
    path("password/reset/", ask_for_reset, name="password_reset"),
    path("password/reset/sent/", reset_sent, name="password_reset_done"),
    path("password/reset/<uidb64>/<token>/", reset_password, name="password_reset_confirm"),
    path("account/email/", views.email, name="email"),
    path("account/delete/", views.close_account, name="close_account"),
    path("join/<slug:token>/", views.join, name="join"),
]
