"""Getting what a person released out of the door: letters, and proposals for the policy system."""

from graph.delivery.deliverer import deliver, deliver_pending, to_advance
from graph.delivery.export import export_proposals
from graph.delivery.pdf import letter_pdf
from graph.delivery.resolution import Resolution, resolve

__all__ = [
    "Resolution",
    "deliver",
    "deliver_pending",
    "export_proposals",
    "letter_pdf",
    "resolve",
    "to_advance",
]
