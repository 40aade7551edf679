"""A member's way in."""

from dataclasses import dataclass

from bot.core.timing import DAY, MINUTE
from bot.ui.caller import Caller

LINK_LIFE = 10 * MINUTE
SIGN_IN_LIFE = DAY
"""Only Discord knows who is still in a server, so only Discord renews a sign-in."""
MOST_SIGN_INS = 10
"""For one member, of links and of browsers each. The oldest make room."""
SIGNED_OUT = "signed_out"
"""The topic on which every process hears the id of a member whose sign-ins have ended."""


@dataclass(frozen=True)
class SignIn:
    caller: Caller
    """Where they pressed the button. It has no powers, which Discord could since have taken."""
    expires_at: float
