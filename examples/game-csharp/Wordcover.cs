// The part of wordcover.h that this game needs. The same file works in Unity and Godot.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Wordcover {

public class WordcoverException : Exception {
  public WordcoverException(string message) : base(message) {}
}

/// Anything that the library hands over. One function frees them all.
sealed class Owned : SafeHandle {
  public Owned() : base(IntPtr.Zero, true) {}
  public override bool IsInvalid => handle == IntPtr.Zero;
  public T Read<T>() => Marshal.PtrToStructure<T>(handle);
  protected override bool ReleaseHandle() {
    Native.wordcover_free(handle);
    return true;
  }
}

// The structs of wordcover.h. Those that are only read may leave out their last fields.
#pragma warning disable 649  // The library assigns them.
static class Native {
  const string Library = "wordcover";
  public const ulong NoLimit = ulong.MaxValue, FrameSteps = 40000;
  public const int MoveSpelling = 2, OutlookUndecided = 2;

  public struct Error { public IntPtr message, report; }
  public struct Bytes { public IntPtr data, size; }
  public struct GeneratorOptions {
    public IntPtr size;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string kind, difficulty;
    public int rows, columns, wordCount, letterCount;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string language, message, grid, words, accept, exclude, folder;
    public IntPtr lexicon, warn, user, cancel;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string theme;
  }
  public struct Generated { public IntPtr text; }
  public struct Level {
    public IntPtr title, author, language, grid, slots, slotCount, wanted, wantedCount, tiles, tileCount;
  }
  public struct Wanted { public IntPtr words, wordCount; public uint fewest, most, shortest, longest; }
  public struct Tile { public IntPtr letters; public uint value, count; }
  public struct Move {
    public IntPtr size;
    public int kind;
    public IntPtr text, cells, cellCount, letters, letterCount;
  }
  public struct Ruling { public IntPtr message, cell; public int clash, fault; }
  public struct State { public IntPtr moves, moveCount, letters, usesLeft; public int rows, columns, solved; }
  public struct Advice { public IntPtr hint; public int mistake, outlook; }
  public struct Hint { public IntPtr nudge, reason, opening, answer, move; }

  [DllImport(Library)] public static extern void wordcover_free(IntPtr owned);
  [DllImport(Library)] public static extern int wordcover_generator_new(
      ref GeneratorOptions options, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_generate(
      Owned generator, ulong seed, ulong steps, IntPtr cancel, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_puzzle_parse(
      byte[] bytes, IntPtr size, IntPtr options, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_puzzle_level(
      Owned puzzle, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_game_new(
      Owned puzzle, ulong steps, IntPtr cancel, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_game_play(
      Owned game, ref Move move, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_game_undo(Owned game, out int undone, out Owned error);
  [DllImport(Library)] public static extern int wordcover_game_state(
      Owned game, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_game_hint(
      Owned game, ulong steps, IntPtr cancel, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_game_save(
      Owned game, out Owned result, out Owned error);
  [DllImport(Library)] public static extern int wordcover_game_restore(
      Owned game, byte[] bytes, IntPtr size, out Owned error);

  public static void Check(int status, Owned error) {
    using (error)
      if (status != 0)
        throw new WordcoverException(error.IsInvalid ? "out of memory" : Text(error.Read<Error>().message));
  }

  public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

  /// Reads an array of pointers to structs.
  public static T[] List<T>(IntPtr pointers, IntPtr count) {
    var list = new T[(int)count];
    for (int i = 0; i < list.Length; ++i)
      list[i] = Marshal.PtrToStructure<T>(Marshal.ReadIntPtr(pointers, i * IntPtr.Size));
    return list;
  }
}

public class Advice {
  public int Mistake;           // The index of a move, or -1.
  public string[] Stages = {};  // From a nudge to the answer.
  public string Word;
}

/// A puzzle whose words are spelled with tiles.
public sealed class Game : IDisposable {
  readonly Owned game;
  public readonly string[] Tiles, Lengths;

  /// The text of a new puzzle.
  public static string Generate(string kind, ulong seed) {
    var options = new Native.GeneratorOptions { kind = kind };
    options.size = (IntPtr)Marshal.SizeOf(options);
    Native.Check(Native.wordcover_generator_new(ref options, out var generator, out var error), error);
    using (generator) {
      Native.Check(Native.wordcover_generate(generator, seed, Native.NoLimit, IntPtr.Zero, out var made, out error),
                   error);
      using (made) return Native.Text(made.Read<Native.Generated>().text);
    }
  }

  public Game(string puzzleText) {
    byte[] bytes = Encoding.UTF8.GetBytes(puzzleText);
    Native.Check(Native.wordcover_puzzle_parse(bytes, (IntPtr)bytes.Length, IntPtr.Zero, out var puzzle,
                                               out var error), error);
    using (puzzle) {
      Native.Check(Native.wordcover_game_new(puzzle, Native.NoLimit, IntPtr.Zero, out game, out error), error);
      Native.Check(Native.wordcover_puzzle_level(puzzle, out var owned, out error), error);
      using (owned) {
        var level = owned.Read<Native.Level>();
        Tiles = Array.ConvertAll(Native.List<Native.Tile>(level.tiles, level.tileCount),
                                 tile => Native.Text(tile.letters) + (tile.count > 1 ? "*" + tile.count : ""));
        Lengths = Array.ConvertAll(Native.List<Native.Wanted>(level.wanted, level.wantedCount),
                                   wanted => $"{wanted.fewest} of {wanted.shortest} letters");
      }
    }
  }

  public void Dispose() => game.Dispose();

  /// Null if the word was played, or else why not.
  public string Spell(string word) {
    var move = new Native.Move { kind = Native.MoveSpelling, text = Marshal.StringToCoTaskMemUTF8(word) };
    move.size = (IntPtr)Marshal.SizeOf(move);
    int status = Native.wordcover_game_play(game, ref move, out var owned, out var error);
    Marshal.FreeCoTaskMem(move.text);
    Native.Check(status, error);
    using (owned) {
      var ruling = owned.Read<Native.Ruling>();
      return ruling.fault == 0 ? null : Native.Text(ruling.message);
    }
  }

  public void Undo() => Native.Check(Native.wordcover_game_undo(game, out _, out var error), error);

  public string[] Words(out bool solved) {
    Native.Check(Native.wordcover_game_state(game, out var owned, out var error), error);
    using (owned) {
      var state = owned.Read<Native.State>();
      solved = state.solved != 0;
      return Array.ConvertAll(Native.List<Native.Move>(state.moves, state.moveCount),
                              move => Native.Text(move.text));
    }
  }

  /// Works for part of a frame. Null until it knows: call it again in the next frame.
  public Advice Hint() {
    Native.Check(Native.wordcover_game_hint(game, Native.FrameSteps, IntPtr.Zero, out var owned, out var error),
                 error);
    using (owned) {
      var found = owned.Read<Native.Advice>();
      if (found.outlook == Native.OutlookUndecided) return null;
      var advice = new Advice { Mistake = found.mistake };
      if (found.hint == IntPtr.Zero) return advice;
      var hint = Marshal.PtrToStructure<Native.Hint>(found.hint);
      advice.Stages = Array.ConvertAll(new[] { hint.nudge, hint.reason, hint.opening, hint.answer }, Native.Text);
      advice.Word = Native.Text(Marshal.PtrToStructure<Native.Move>(hint.move).text);
      return advice;
    }
  }

  public string Save() {
    Native.Check(Native.wordcover_game_save(game, out var owned, out var error), error);
    using (owned) return Native.Text(owned.Read<Native.Bytes>().data);
  }

  public void Restore(string save) {
    byte[] bytes = Encoding.UTF8.GetBytes(save);
    Native.Check(Native.wordcover_game_restore(game, bytes, (IntPtr)bytes.Length, out var error), error);
  }
}

}
