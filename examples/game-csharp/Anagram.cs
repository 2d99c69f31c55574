// Join tiles into words, in the terminal.
//   mcs -out:anagram.exe *.cs && mono anagram.exe [SEED]
// libwordcover.so must be on the library path.
using System;
using System.IO;
using Wordcover;

static class Anagram {
  const string SaveFile = "anagram.save";
  static int hintsGiven;

  static void Main(string[] arguments) {
    ulong seed = arguments.Length > 0 ? ulong.Parse(arguments[0]) : 1;
    using (var game = new Game(Game.Generate("anagram", seed))) {
      Console.WriteLine("Use every tile once: " + string.Join(" ", game.Tiles));
      Console.WriteLine("Words: " + string.Join(", ", game.Lengths));
      Console.WriteLine("Type a word, or /hint, /reveal, /undo, /save or /load.");
      for (;;) {
        string[] words = game.Words(out bool solved);
        Console.Write(string.Join(" ", words) + (solved ? "\nSolved!\n" : " > "));
        string line = solved ? null : Console.ReadLine();
        if (line == null) return;
        try {
          Obey(game, line.Trim());
        } catch (Exception fault) when (fault is WordcoverException || fault is IOException) {
          Console.WriteLine(fault.Message);
        }
      }
    }
  }

  static void Obey(Game game, string line) {
    if (line != "/hint") hintsGiven = 0;
    if (line == "/hint" || line == "/reveal") Hint(game, line == "/reveal");
    else if (line == "/undo") game.Undo();
    else if (line == "/save") File.WriteAllText(SaveFile, game.Save());
    else if (line == "/load") game.Restore(File.ReadAllText(SaveFile));
    else if (game.Spell(line) is string refusal) Console.WriteLine(refusal);
  }

  static void Hint(Game game, bool reveal) {
    Advice advice;
    while ((advice = game.Hint()) == null) {}  // In a coroutine: yield return null.
    if (advice.Mistake >= 0) Console.WriteLine(game.Words(out _)[advice.Mistake] + " does not belong.");
    else if (reveal) game.Spell(advice.Word);
    else Console.WriteLine(advice.Stages[Math.Min(hintsGiven++, advice.Stages.Length - 1)]);
  }
}
