"""Where letters go and where mail comes from, as settings give them."""

from pydantic import BaseModel


class Mail(BaseModel):
    pass


class Inbox(BaseModel):
    pass
