from tests.ui.conftest import no_printer, start

__all__ = ["no_printer", "start"]
