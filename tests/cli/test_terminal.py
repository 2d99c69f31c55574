"""What only a terminal gets: colour and the progress bar."""
import os
import pty
import re
import signal

import samples
from program import PATIENCE, ProgramTest


class TerminalTest(ProgramTest):
    def on_terminal(self, *arguments, **variables):
        self.screen, terminal = pty.openpty()
        self.addCleanup(os.close, self.screen)
        process = self.start(
            *arguments,
            stdout=terminal,
            stderr=terminal,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        )
        os.close(terminal)
        return process

    def read(self, until=None):
        shown = b""
        while not (until and re.search(until, shown)):
            try:
                more = os.read(self.screen, 4096)
            except OSError:
                break
            if not more:
                break
            shown += more
        return shown.decode()

    def test_colour_unless_it_is_refused(self):
        self.write("a.puzzle", samples.DOMINOES)
        self.on_terminal("solve", "a.puzzle")
        self.assertIn("\x1b[36mD\x1b[0m", self.read())
        for refusal in [{"NO_COLOR": "1"}, {"TERM": "dumb"}]:
            self.on_terminal("solve", "a.puzzle", "--all", **refusal)
            shown = self.read()
            self.assertIn("Solution 5", shown)
            self.assertNotIn("\x1b", shown)

    def test_the_bar_shows_share_solutions_and_time_left_and_is_erased(self):
        self.write("q.dlx", samples.queens(20))
        process = self.on_terminal("count", "q.dlx", "--timeout", PATIENCE)
        bar = r"\[[#-]+\] [\d.]+% +[\d,]+ solutions?, about .* left"
        self.assertRegex(self.read(until=bar.encode()), bar)
        process.send_signal(signal.SIGINT)
        self.assertRegex(self.read(), r"\r\x1b\[Kwordcover: interrupted[^\r]*\r\n$")
