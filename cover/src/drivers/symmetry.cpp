#include <algorithm>

#include "wordcover/cover.hpp"

namespace wordcover::cover {

Filter least_of_each_class(std::vector<Symmetry> group) {
  return [group = std::move(group)](Choice choice) {
    std::vector<Option> own(choice.begin(), choice.end());
    std::sort(own.begin(), own.end());
    std::vector<Option> image(own.size());
    return std::none_of(group.begin(), group.end(), [&](const Symmetry& symmetry) {
      std::transform(own.begin(), own.end(), image.begin(), std::cref(symmetry));
      std::sort(image.begin(), image.end());
      return std::lexicographical_compare(image.begin(), image.end(), own.begin(), own.end());
    });
  };
}

}  // namespace wordcover::cover
