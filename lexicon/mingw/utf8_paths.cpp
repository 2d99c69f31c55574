// MinGW's std::filesystem::path gives its text in UTF-8, but reads text as the "C" locale does, as Latin-1.
// The linker puts this function in the place of the one that it reads with, so that a std::string names the
// same file as on other systems. A library may not change the locale, and msvcrt has none for UTF-8.
#include <codecvt>

extern "C" std::codecvt_base::result WORDCOVER_WRAPPER(const void* /*facet*/, std::mbstate_t& state,
                                                       const char* from, const char* from_end,
                                                       const char*& from_next, wchar_t* to, wchar_t* to_end,
                                                       wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}
