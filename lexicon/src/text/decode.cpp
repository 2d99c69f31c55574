// Bytes in any encoding to UTF-8.
#include <unicode/ucnv.h>

#include <algorithm>

#include "text/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// The place just after this valid text.
Position position_after(std::string_view text) {
  Position position{1, 1};
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool line_end = text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n");
    if (line_end) position = {position.line + 1, 1};
    if (!line_end && !U8_IS_TRAIL(text[at])) ++position.column;
  }
  return position;
}

/// By the byte order mark, or by the zero bytes that spaces, digits and line ends have. Empty if neither.
std::string_view wide_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
  const std::string_view sample = bytes.substr(0, 4096);
  std::size_t zeros[2] = {};
  for (std::size_t at = 0; at < sample.size(); ++at) zeros[at % 2] += sample[at] == 0 ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (bytes.size() % 2 != 0 || more <= 4 * fewer || more * 32 < sample.size()) return {};
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::string convert(std::string_view bytes, const std::string& encoding, const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer utf8(ucnv_open("UTF-8", &status));
  const icu::LocalUConverterPointer source(ucnv_open(encoding.c_str(), &status));
  if (U_FAILURE(status)) {
    throw Error("unknown encoding " + lexicon::excerpt(encoding) +
                "; some known ones are utf-8, utf-16, windows-1252 and iso-8859-2");
  }
  ucnv_setToUCallBack(source.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

  std::string text;
  char block[4096];
  UChar pivot[1024];
  UChar* pivot_read = pivot;
  UChar* pivot_write = pivot;
  const char* in = bytes.data();
  do {
    status = U_ZERO_ERROR;
    char* out = block;
    ucnv_convertEx(utf8.getAlias(), source.getAlias(), &out, std::end(block), &in,
                   bytes.data() + bytes.size(), pivot, &pivot_read, &pivot_write, std::end(pivot), false,
                   true, &status);
    text.append(block, out);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  if (U_FAILURE(status)) {
    throw Error({"the text is not valid " + encoding + " here", name, position_after(text)});
  }
  return text;
}

void unify_line_ends(std::string& text) {
  std::size_t out = text.find('\r');
  if (out == std::string::npos) return;
  char previous = 0;
  for (const char c : std::string_view(text).substr(out)) {
    if (c != '\n' || previous != '\r') text[out++] = c == '\r' ? '\n' : c;
    previous = c;
  }
  text.resize(out);
}

}  // namespace

std::string decode_text(std::string bytes, std::string_view name, std::string_view encoding,
                        const WarningSink& warn) {
  const std::string file(name);
  // One encoding is given for all the files of a run; a file that declares its own knows better.
  const bool marked =
      bytes.starts_with(kByteOrderMark) || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (encoding.empty() || marked) encoding = wide_encoding(bytes);
  std::size_t valid = std::string::npos;
  if (!encoding.empty()) bytes = convert(bytes, std::string(encoding), file);
  if (bytes.starts_with(kByteOrderMark)) bytes.erase(0, kByteOrderMark.size());
  if (encoding.empty()) valid = lexicon::valid_length(bytes);

  const auto place = [&](std::size_t at) { return position_after(std::string_view(bytes).substr(0, at)); };
  if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos) {
    throw Error(
        {"this is not a text file: it has a zero byte; save it as plain text or CSV", file, place(zero)});
  }
  if (valid < bytes.size()) {
    if (warn) {
      warn({"not valid UTF-8, so read as Windows-1252; --encoding names another encoding", file,
            place(valid)});
    }
    bytes = convert(bytes, "windows-1252", file);
  }
  unify_line_ends(bytes);
  return bytes;
}

}  // namespace wordcover
