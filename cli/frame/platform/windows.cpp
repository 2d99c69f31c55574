#include <fcntl.h>
#include <io.h>
#include <windows.h>
// These need <windows.h> first.
#include <psapi.h>
#include <shellapi.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>

#include "frame/platform/platform.hpp"

namespace wordcover::cli::platform {
namespace {

constexpr int kInput = 0;
constexpr std::size_t kLongestRead = 1 << 16;
constexpr std::size_t kLongestWrite = 1 << 18;
/// In characters. A console has a small buffer for each call.
constexpr std::size_t kLongestConsoleText = 1 << 13;
constexpr std::size_t kLongestPath = 1 << 15;
constexpr int kClosedPipeStatus = 141;  // What a shell reports elsewhere.
constexpr wchar_t kControlZ = 26;

/// The unit of the system's times.
using SystemTime = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

StopHandlers stop_handlers;
HANDLE tick_timer = nullptr;

/// What is not valid becomes U+FFFD, here and in `widened`.
std::string narrowed(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                   static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

std::wstring widened(std::string_view bytes) {
  std::wstring text(bytes.size(), L'\0');
  const int size = static_cast<int>(bytes.size());
  text.resize(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), size, text.data(), size));
  return text;
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

void set_errno_from_system() {
  const std::error_condition cause =
      std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  errno = cause.category() == std::generic_category() ? cause.value() : EIO;
}

SystemTime to_duration(FILETIME time) {
  return SystemTime(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
}

BOOL WINAPI on_console_event(DWORD event) {
  if (!stop_handlers.on_interrupt()) return FALSE;
  // The window is being closed: to return would end the process before it has saved its checkpoint.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

/// As UTF-16, so that the console's code page does not matter.
std::optional<std::size_t> write_to_console(HANDLE console, std::string_view bytes) {
  const auto continues_character = [&](std::size_t at) {
    return at < bytes.size() && (bytes[at] & 0xC0) == 0x80;
  };
  std::size_t size = std::min(bytes.size(), kLongestConsoleText);
  while (continues_character(size)) ++size;
  const std::wstring text = widened(bytes.substr(0, size));
  DWORD written = 0;
  if (WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &written, nullptr)) return size;
  set_errno_from_system();
  return std::nullopt;
}

/// A line. One that starts with Ctrl-Z ends the input.
std::optional<std::string> read_from_console(HANDLE console) {
  std::wstring text(kLongestConsoleText, L'\0');
  DWORD size = 0;
  do {  // Ctrl-C cuts a read short, which must not look like the end of the input.
    SetLastError(ERROR_SUCCESS);
    if (!ReadConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &size, nullptr) &&
        GetLastError() != ERROR_OPERATION_ABORTED) {
      set_errno_from_system();
      return std::nullopt;
    }
  } while (size == 0 && GetLastError() == ERROR_OPERATION_ABORTED);
  text.resize(text.front() == kControlZ ? 0 : size);
  return narrowed(text);
}

int open_for_writing(const std::filesystem::path& path, DWORD sharing, DWORD disposition) {
  const HANDLE file =
      CreateFileW(path.c_str(), GENERIC_WRITE, sharing, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE) return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), 0);
  if (GetLastError() == ERROR_SHARING_VIOLATION) {
    errno = EWOULDBLOCK;
  } else {
    set_errno_from_system();
  }
  return -1;
}

}  // namespace

// `argv` is in the legacy code page, which lacks most letters.
std::vector<std::string> start(int /*argc*/, char** /*argv*/) {
  for (const int descriptor : {kInput, kOutput, kErrorOutput}) _setmode(descriptor, _O_BINARY);
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrowed(words[i]));
  LocalFree(words);
  return arguments;
}

std::chrono::microseconds processor_time() {
  FILETIME creation{}, exit{}, kernel{}, user{};
  GetProcessTimes(GetCurrentProcess(), &creation, &exit, &kernel, &user);
  return std::chrono::duration_cast<std::chrono::microseconds>(to_duration(kernel) + to_duration(user));
}

std::optional<std::uint64_t> peak_memory_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  if (!K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters)) return std::nullopt;
  return counters.PeakWorkingSetSize;
}

// For cmd and PowerShell alike. No file's name has a double quote.
std::string shell_word(const std::string& text) {
  return text.find_first_of(" \t#$&'(),;<=>@^`{|}") == std::string::npos ? text : '"' + text + '"';
}

void handle_stops(StopHandlers handlers) {
  stop_handlers = handlers;
  tick_timer = CreateWaitableTimerW(nullptr, FALSE, nullptr);
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

void start_ticks(std::chrono::microseconds delay, std::chrono::microseconds period) {
  static std::once_flag has_thread;
  std::call_once(has_thread, [] {
    std::thread([] {
      while (WaitForSingleObject(tick_timer, INFINITE) == WAIT_OBJECT_0) stop_handlers.on_tick();
    }).detach();
  });
  const LARGE_INTEGER from_now{.QuadPart = -SystemTime(delay).count()};
  const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(period).count();
  SetWaitableTimer(tick_timer, &from_now, static_cast<LONG>(milliseconds), nullptr, nullptr, FALSE);
}

// Past the C library, whose locks the stuck thread may hold.
void abandon(const char* leftover, std::string_view last_words, int status) {
  if (leftover != nullptr) DeleteFileW(widened(leftover).c_str());
  DWORD written = 0;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), last_words.data(), static_cast<DWORD>(last_words.size()),
            &written, nullptr);
  TerminateProcess(GetCurrentProcess(), status);
  std::_Exit(status);
}

// Not _isatty, which also says so of NUL.
bool is_terminal(int descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

bool takes_escapes(int descriptor) {
  const HANDLE console = handle_of(descriptor);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) &&
         SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::optional<std::size_t> terminal_columns(int descriptor) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_of(descriptor), &screen)) return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

std::optional<std::size_t> write_some(int descriptor, std::string_view bytes) {
  const HANDLE file = handle_of(descriptor);
  if (is_terminal(descriptor)) return write_to_console(file, bytes);
  DWORD written = 0;
  if (WriteFile(file, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), kLongestWrite)), &written,
                nullptr))
    return written;
  const DWORD cause = GetLastError();
  if (cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED)
    std::_Exit(kClosedPipeStatus);
  set_errno_from_system();
  return std::nullopt;
}

std::optional<std::string> read_some_input() {
  if (is_terminal(kInput)) return read_from_console(handle_of(kInput));
  std::string block(kLongestRead, '\0');
  const int size = _read(kInput, block.data(), static_cast<unsigned>(block.size()));
  if (size < 0) return std::nullopt;
  block.resize(size);
  return block;
}

std::filesystem::path input_path() {
  const HANDLE input = handle_of(kInput);
  if (GetFileType(input) != FILE_TYPE_DISK) return {};
  std::wstring path(kLongestPath, L'\0');
  path.resize(
      GetFinalPathNameByHandleW(input, path.data(), static_cast<DWORD>(path.size()), VOLUME_NAME_DOS));
  // std::filesystem does not know the prefixes of such names.
  constexpr std::wstring_view kOnNetwork = LR"(\\?\UNC\)";
  constexpr std::wstring_view kOnDrive = LR"(\\?\)";
  if (path.starts_with(kOnNetwork)) return LR"(\\)" + path.substr(kOnNetwork.size());
  return path.starts_with(kOnDrive) ? path.substr(kOnDrive.size()) : path;
}

bool is_special(const std::filesystem::path& path) {
  std::error_code unknown;
  // Such is the full name of NUL, CON and a named pipe.
  return std::filesystem::absolute(path, unknown).native().starts_with(LR"(\\.\)") ||
         std::filesystem::is_directory(path, unknown);
}

bool is_writable(const std::filesystem::path& path) { return _waccess(path.c_str(), W_OK) == 0; }

int open_special(const std::filesystem::path& path) {
  if (std::error_code unknown; is_directory(path, unknown)) {
    errno = EISDIR;
    return -1;
  }
  return open_for_writing(path, FILE_SHARE_READ | FILE_SHARE_WRITE, OPEN_EXISTING);
}

// A new file has the permissions of its folder.
int open_as_only_writer(const std::filesystem::path& path, std::filesystem::perms /*if_new*/) {
  const int descriptor = open_for_writing(path, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS);
  if (descriptor >= 0) _lseeki64(descriptor, 0, SEEK_END);
  return descriptor;
}

bool truncate(int descriptor, std::uint64_t size) {
  const HANDLE file = handle_of(descriptor);
  const LARGE_INTEGER end{.QuadPart = static_cast<LONGLONG>(size)};
  if (SetFilePointerEx(file, end, nullptr, FILE_BEGIN) && SetEndOfFile(file)) return true;
  set_errno_from_system();
  return false;
}

bool reach_disk(int descriptor) { return _commit(descriptor) == 0; }

void close(int descriptor) { _close(descriptor); }

}  // namespace wordcover::cli::platform
