from pathlib import Path

import click

from puzzlepress.cli import options
from puzzlepress.cli.output import program_name
from puzzlepress.diagnostics import RefusalError
from puzzlepress.serve import host
from puzzlepress.serve.preview import preview_app

PORT = 8080


@click.command("preview")
@options.out
@options.port(PORT)
def command(out: Path, port: int | None) -> None:
    """Serve the built site as a static host would, on this computer only."""
    if not (out / "index.html").is_file():
        help = f"run `{program_name()} build` first, or name the site's folder with --out"
        raise RefusalError(f"there is no built site in {out.as_posix()}", help)
    listener = host.listen(port, PORT)
    click.echo(f"Site: {host.address(listener)}\nPress Ctrl+C to stop.")
    host.run(preview_app(out), listener)
