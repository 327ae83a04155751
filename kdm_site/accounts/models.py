from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower
from django.db.models.lookups import Exact

from campaigns.ledger.errors import Refused


class UserManager(auth.UserManager["User"]):
    def named(self, username: str | None) -> models.QuerySet["User"]:
        """In any letter case, since phones capitalise unasked.

        It compares as the constraint does. On PostgreSQL `iexact` would find both "ali" and "alı".
        """
        return self.filter(Exact(Lower("username"), Lower(models.Value(username or ""))))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username).get()

    def create_without_password(self, username: str) -> "User":
        user = self.model(username=username)
        user.set_unusable_password()
        try:
            user.full_clean()
        except ValidationError as error:
            raise Refused(f"“{username}” cannot be an account's name. {error.messages[0]}") from None
        user.save()
        return user


class User(auth.AbstractUser):
    objects = UserManager()  # type: ignore[misc]

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"), name="one_username", violation_error_message="That name is taken."
            )
        ]
