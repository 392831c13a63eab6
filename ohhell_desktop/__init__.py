"""A score pad for Oh Hell. The Python interface is what `ohhell_desktop.engine` exports."""

__version__ = "3.0.0"
