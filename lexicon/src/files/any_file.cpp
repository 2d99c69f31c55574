#include "files/any_file.hpp"

#include "files/hunspell.hpp"
#include "files/json_list.hpp"
#include "files/packed.hpp"
#include "packs/pack_file.hpp"
#include "text/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover::lexicon {
namespace {

struct OtherFormat {
  std::string_view opening;  ///< In lower case, if it is text.
  std::string_view name;
};

constexpr OtherFormat kBinaryFormats[] = {
    {"PK\3\4", "an Excel, Word or OpenDocument file, or another zip archive"},
    {"\xD0\xCF\x11\xE0", "an Excel or Word file"},
    {"\x1F\x8B", "compressed with gzip"},
    {"\xFD"
     "7zXZ",
     "compressed with xz"},
    {"%PDF-", "a PDF file"},
    {"SQLite format 3", "an SQLite database"},
};

constexpr OtherFormat kTextFormats[] = {
    {"{\\rtf", "a rich text (RTF) file"},
    {"<!doctype html", "a web page (HTML)"},
    {"<html", "a web page (HTML)"},
    {"<table", "a web page (HTML)"},
    {"<?xml", "an XML file"},
};

[[noreturn]] void refuse_format(std::string_view format, const WordSource& source) {
  throw Error({"this is not a text file of words: it is " + std::string(format) +
                   "; save the words as plain text or CSV",
               source.name});
}

void refuse_markup(std::string_view text, const WordSource& source) {
  const std::string_view whole = trim(text);
  const std::string opening = lower_case(whole.substr(0, 16));
  for (const OtherFormat& format : kTextFormats) {
    if (opening.starts_with(format.opening)) refuse_format(format.name, source);
  }
  if (whole.starts_with('<') && whole.ends_with('>') && whole.find("</") != std::string_view::npos) {
    refuse_format("XML or HTML", source);
  }
}

}  // namespace

std::string text_of_word_file(FileBytes file, const WordSource& source) {
  for (const OtherFormat& format : kBinaryFormats) {
    if (file.bytes.starts_with(format.opening)) refuse_format(format.name, source);
  }
  if (is_archive(file.bytes) && file.bytes.find('\0') != std::string::npos) {
    throw Error(
        {"this is a language pack or another tar archive, and no word file; WORDCOVER_LANGUAGES names a "
         "folder of packs",
         source.name});
  }
  std::string text = decode_text(std::move(file.bytes), source.name, file.encoding, source.warn);
  refuse_markup(text, source);
  return text;
}

WordList read_any_file(FileBytes file, WordSource source) {
  if (is_packed(file.bytes)) return read_packed(file.bytes, source);
  std::optional<HunspellFlags> flags;
  if (file.affixes) {
    if (file.encoding.empty()) file.encoding = hunspell_encoding(*file.affixes);
    source.flags = &flags.emplace(*file.affixes, file.encoding);
  }
  const std::string text = text_of_word_file(std::move(file), source);
  return looks_like_json(text) ? read_json_list(text, source) : read_word_file(text, source);
}

}  // namespace wordcover::lexicon
