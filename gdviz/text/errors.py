"""The error that is shown to the user as it is."""


class InputError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""
