"""Starting the desk."""

from typing import Annotated

import typer

app = typer.Typer()

HOST, PORT = "127.0.0.1", 8000


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = PORT,
) -> None:
    """Serve the desk and its API. Each minute, draft what is due and deliver what is released."""
    from ipaddress import ip_address

    from desk.cli import output
    from desk.cli.session import session
    from desk.office import Office
    from desk.web import server
    from state import users

    with server.listen(host.strip() or HOST, port) as listener, session() as desk:
        address, port = listener.getsockname()[:2]
        with desk.database.connect() as connection:
            people = [row for row in users.listed(connection) if row["role"] != users.Role.SYSTEM]
        if all(person["disabled"] for person in people):
            add = 'claimsdesk users add LOGIN senior --name "Your Name"'
            output.note(f"Nobody can sign in yet. Add a user with `{add}`.")
        if not ip_address(address).is_loopback:
            output.note("Other machines can reach this port. Put a proxy with TLS in front of it.")
        site = f"http://{f'[{address}]' if ':' in address else address}:{port}"
        said = f"The desk is at {site}/desk/ and its API at {site}/api. Stop it with Ctrl-C."
        office = Office(desk.settings, lambda: desk.database)
        server.serve(office, listener, ready=lambda: output.say(said))
