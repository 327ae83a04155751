from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy

from kdm_site.accounts import views

change_password = auth.PasswordChangeView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("home")
)

urlpatterns = [
    path("sign-in/", auth.LoginView.as_view(template_name="accounts/sign_in.html"), name="login"),
    path("sign-out/", auth.LogoutView.as_view(), name="logout"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("password/", change_password, name="password_change"),
    path("join/<slug:token>/", views.join, name="join"),
]
