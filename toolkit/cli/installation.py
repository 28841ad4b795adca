"""The commands for setting up: `doctor` and `completion`."""

import sys

import click

import toolkit


@click.command()
def doctor() -> None:
    """Say what is missing, and how to get it.

    The exit code is 1 if anything but an optional extra is.
    """
    from toolkit.diagnosis import checks

    click.echo(f"pseudokit {toolkit.__version__} on Python {sys.version.split()[0]}")
    faults = 0
    for check in checks():
        state = "ok" if not check.remedy else "optional" if check.optional else "MISSING"
        click.echo(f"{state:9}{check.subject}: {check.found}")
        if check.remedy:
            click.echo(f"{'':9}It is needed for {check.serves}. {check.remedy}")
            faults += not check.optional
    click.echo(f"Not ready: {faults} to mend." if faults else "Ready.")
    sys.exit(1 if faults else 0)


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that completes commands in a shell.

    \b
    bash: add  eval "$(pseudokit completion bash)"  to ~/.bashrc
    zsh:  add  eval "$(pseudokit completion zsh)"  to ~/.zshrc
    fish: pseudokit completion fish > ~/.config/fish/completions/pseudokit.fish
    """
    from click.shell_completion import shell_complete

    main = click.get_current_context().find_root().command
    shell_complete(main, {}, "pseudokit", "_PSEUDOKIT_COMPLETE", f"{shell}_source")
