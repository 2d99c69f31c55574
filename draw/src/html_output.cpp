#include "html_output.hpp"

#include <wordcover/internal/player_files.hpp>

#include "output.hpp"

namespace wordcover::draw {
namespace {

// An element that holds a user's text, which may run in either direction.
std::string user_text(const std::string& tag, const std::string& css_class, const std::string& text) {
  if (text.empty()) return {};
  return '<' + tag + " class=\"" + css_class + R"(" dir="auto">)" + escaped(text) + "</" + tag + ">\n";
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
  std::string html = "<article>\n<header>\n" + user_text(heading_tag, "title", article.card.name()) +
                     user_text("span", "difficulty", answer ? "Answer" : sheet.difficulty) + "</header>\n" +
                     user_text("p", "rules", sheet.rules) + user_text("p", "credit", sheet.credit);
  if (article.drawing)
    html += drawing_html(*article.drawing, answer ? "The answer" : "The puzzle", sheet, type);
  if (!article.play.empty()) {
    html += R"(<script type="application/json">)" + article.play +
            "</script>\n<noscript>Playing this puzzle needs JavaScript.</noscript>\n";
  }
  if (article.folded_answer) {
    html += "<details><summary>Show the answer</summary>\n" +
            drawing_html(*article.folded_answer, "The answer", sheet, type) + "</details>\n";
  }
  return html + "</article>\n";
}

}  // namespace

std::string to_html(const std::vector<Article>& articles, const std::string& title, const Typesetter& type) {
  const std::string name = !title.empty()         ? title
                           : articles.size() == 1 ? articles.front().card.name()
                                                  : "Puzzles";
  std::string html = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="generator" content="wordcover">
<link rel="icon" href="data:,">
)";
  html += "<title>" + escaped(name) + "</title>\n<style>\n" + std::string(page::player_styles()) +
          "body { font-family: " + type.css_families() + "; }\n</style>\n</head>\n<body>\n<main>\n" +
          user_text("h1", "collection", title);
  for (const Article& article : articles) html += article_html(article, title.empty() ? "h1" : "h2", type);
  return html + "</main>\n<script type=\"module\">\n" + std::string(page::player_script()) +
         "</script>\n</body>\n</html>\n";
}

}  // namespace wordcover::draw
