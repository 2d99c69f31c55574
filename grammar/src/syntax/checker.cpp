#include "syntax/checker.hpp"

namespace wordcover::syntax {

void Checker::need_grid(std::string_view statement, Position position) const {
  if (!spec.grid) throw Error(cited(statement) + " needs a 'grid'", position);
}

void Checker::check_letters(const Letters& letters, Position position) {
  if (good_letters_.contains(letters)) return;
  const Letters read = language.letters(joined(letters));
  if (read != letters)
    throw Error(cited(joined(letters, " ")) + " is not written as letters of this language, which reads " +
                    cited(joined(read, " ")),
                position);
  good_letters_.insert(letters);
}

}  // namespace wordcover::syntax
