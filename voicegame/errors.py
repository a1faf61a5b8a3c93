"""The one error that reaches a user."""


class UserError(Exception):
    """A fault that the user can mend. Its message names the cause and the cure."""
