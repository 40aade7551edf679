"""Languages that only tests speak."""

from rules.phrases import Language


class Bracketed(Language):
    def gettext(self, message):
        return f"[{message}]"

    def pgettext(self, _context, message):
        return f"[{message}]"

    def ngettext(self, one, many, count):
        return f"[{one if count == 1 else many}]"
