#include "output/html_output.hpp"

#include <set>

#include "output/output.hpp"
#include "sheet/play_data.hpp"
#include "wordcover/internal/player_files.hpp"
#include "wordcover/internal/printable.hpp"

namespace wordcover::draw {
namespace {

// An element that holds a user's text, which may run in either direction.
std::string user_text(const std::string& tag, const std::string& css_class, const RichText& text) {
  if (text.empty()) return {};
  return '<' + tag + " class=\"" + css_class + R"(" dir="auto">)" + marked_up(text, "span", css_emphasis) +
         "</" + tag + ">\n";
}

std::string data_element(const std::string& attributes, const std::string& json) {
  std::string safe;
  for (const char c : printable(json)) safe += c == '<' ? std::string("\\u003c") : std::string(1, c);
  return R"(<script type="application/json")" + attributes + '>' + safe + "</script>\n";
}

std::string drawing_html(const Figure& figure, const std::string& title, const Sheet& sheet,
                         const Typesetter& type) {
  constexpr double kEdge = 4;
  Figure padded{figure.width + 2 * kEdge, figure.height + 2 * kEdge};
  padded.add(figure, {kEdge, kEdge});
  return R"(<div class="drawing" lang=")" + escaped(sheet.spec.language.value) + "\">" +
         to_svg(padded, title, type) + "</div>\n";
}

std::string article_html(const Article& article, const std::string& heading_tag, const Typesetter& type) {
  const Sheet& sheet = *article.card.sheet;
  const bool answer = article.card.part == Part::answer;
  const auto say = [&](std::string_view key) { return escaped(sheet.say(key)); };
  std::string html = "<article lang=\"" + escaped(sheet.catalogue.language()) + "\">\n<header>\n" +
                     user_text(heading_tag, "title", article.card.name()) +
                     user_text("span", "difficulty", answer ? sheet.say("print.answer") : sheet.difficulty) +
                     "</header>\n";
  if (article.drawing) {
    for (const RichText& paragraph : sheet.instructions) html += user_text("p", "rules", paragraph);
    html += user_text("p", "credit", sheet.credit) +
            drawing_html(*article.drawing, sheet.say(answer ? "print.the-answer" : "print.the-puzzle"), sheet,
                         type);
  } else {
    html += data_element("", article.play) + "<noscript>" + say("print.needs-script") + "</noscript>\n";
  }
  if (article.folded_answer) {
    html += "<details><summary>" + say("print.show-answer") + "</summary>\n" +
            drawing_html(*article.folded_answer, sheet.say("print.the-answer"), sheet, type) + "</details>\n";
  }
  return html + "</article>\n";
}

}  // namespace

std::string to_html(const std::vector<Article>& articles, const std::string& title, const Typesetter& type) {
  const Catalogue& catalogue = articles.front().card.sheet->catalogue;
  const std::string name = !title.empty()         ? title
                           : articles.size() == 1 ? articles.front().card.name()
                                                  : catalogue.say("print.collection");
  std::string html = "<!DOCTYPE html>\n<html lang=\"" + escaped(catalogue.language()) + R"(">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="generator" content="wordcover">
<link rel="icon" href="data:,">
)";
  html += "<title>" + escaped(name) + "</title>\n<style>\n" + std::string(page::player_styles()) +
          "body { font-family: " + type.css_families() +
          "; }\n</style>\n</head>\n<body class=\"wordcover\">\n<main>\n" +
          user_text("h1", "collection", title);
  for (const Article& article : articles) html += article_html(article, title.empty() ? "h1" : "h2", type);
  html += "</main>\n";
  std::set<std::string> languages;
  for (const Article& article : articles) {
    const Catalogue& own = article.card.sheet->catalogue;
    if (languages.insert(own.language()).second)
      html +=
          data_element(R"( class="sentences" lang=")" + escaped(own.language()) + '"', page_sentences(own));
  }
  return html + "<script type=\"module\">\n" + std::string(page::player_script()) +
         "</script>\n</body>\n</html>\n";
}

}  // namespace wordcover::draw
