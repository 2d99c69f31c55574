"""What the package raises and warns of."""


class Error(Exception):
    """Bad input, or a limit passed. `line` and `column` count from 1, and are 0 where unknown."""

    def __init__(self, message: str, file: str = "", line: int = 0, column: int = 0, report: str = "") -> None:
        super().__init__(message, file, line, column, report)
        self.message = message
        self.file = file
        self.line = line
        self.column = column
        self.report = report

    def __str__(self) -> str:
        if self.report and (self.file or self.line):
            return self.report
        return f"{self.file}: {self.message}" if self.file else self.message


class BudgetError(Error):
    """The steps ran out in a call that has no undecided result."""


class InputWarning(UserWarning):
    """Something in a puzzle or a word list was doubtful, and the call went on."""
