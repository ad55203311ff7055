from datetime import date
from pathlib import Path

import click

from puzzlepress import pipeline, render
from puzzlepress.cli import options
from puzzlepress.cli.output import print_report, stop_on_errors
from puzzlepress.diagnostics import Report
from puzzlepress.serve import host
from puzzlepress.serve.app import serve_app
from puzzlepress.serve.live import LiveSite
from puzzlepress.studio.routes import studio_routes

PORT = 8000


@click.command("serve")
@options.content
@options.port(PORT)
def command(content: Path, today: date, port: int | None) -> None:
    """Show the site as you edit it, and the studio, on this computer only.

    Open pages reload when a file is saved. Neither the lock nor the built site is touched.
    """
    if not content.is_dir():
        stop_on_errors(pipeline.check(content, today).report)
    listener = host.listen(port, PORT)
    live = LiveSite(content, today if options.is_given("today") else None, _tell)
    app = serve_app(live, studio_routes(live))
    address = host.address(listener)
    click.echo(f"Site:   {address}\nStudio: {address}studio/\nPress Ctrl+C to stop.")
    host.run(app, listener, live.stop)


def _tell(report: Report) -> None:
    """Warnings are in the page and the studio, where they do not scroll away."""
    print_report(report.errors())
    click.echo(render.summary(report))
