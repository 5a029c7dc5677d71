"""Where the `companion` command starts."""

import signal


def main() -> None:
    # Until the command line is loaded, Ctrl-C ends the process at once, with no traceback.
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from companion.cli.main import main as run

    signal.signal(signal.SIGINT, handler)
    run()


if __name__ == "__main__":
    main()
