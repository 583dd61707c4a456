"""The `pyeml` command. Each subcommand has a module, which is loaded only when it runs."""
